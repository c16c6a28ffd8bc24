#include "session/session.h"

#include "base/i18n.h"

enum { HINT_TIME = 600 };

void session_begin(Session *session, Record *record, SeatSource source, Settings *settings,
                   uint64_t seed)
{
    *session = (Session){.record = *record, .settings = settings, .random = {seed}};
    *record = (Record){0};
    for (Seat seat = 0; seat < session->record.rules->seat_count; seat++)
        if (source == SEATS_FROM_FILE && session->record.seats[seat].kind == PLAYER_PROGRAM)
            session->awaiting_consent |= seat_set(seat);
}

static void dismiss(Computer **computer)
{
    computer_free(*computer);
    *computer = NULL;
}

void session_end(Session *session)
{
    session_stop_thinking(session);
    session_stop_clock(session);
    if (autosave_is_live(&session->autosave)) {
        /* Looking back is not undoing. */
        if (session->is_browsing)
            history_seek(session->record.history, history_recorded(session->record.history));
        session_keep(session);
    }
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        dismiss(&session->computers[seat]);
    dismiss(&session->adviser);
    autosave_free(&session->autosave);
    record_free(&session->record);
}

void session_replace(Session *session, Record *record, SeatSource source)
{
    session_end(session);
    bool has_warned = session->has_warned_of_saving;
    session_begin(session, record, source, session->settings, random_next(&session->random));
    session->has_warned_of_saving = has_warned;
}

void session_keep(Session *session)
{
    Problem problem;
    bool is_saved = autosave_write(&session->autosave, &session->record, &problem);
    if (!is_saved && !session->has_warned_of_saving)
        problem_set(&session->warning, _("The game goes on, but is not being saved. %s"),
                    problem.text);
    session->has_warned_of_saving = !is_saved;
}

int session_human_count(const Session *session)
{
    return count_bits(record_humans(&session->record));
}

void session_describe_seat(const Session *session, Seat seat, Text *text)
{
    int index = count_bits(record_humans(&session->record) & (bit(seat) - 1));
    if (record_is_human(&session->record, seat) && index < NAMED_HUMANS &&
        session->settings->names[index][0])
        text_add(text, session->settings->names[index]);
    else
        player_describe(&session->record.seats[seat], text);
}

Turn session_turn(const Session *session)
{
    Seat mover = session_position(session)->mover;
    if (record_is_over(&session->record))
        return TURN_OVER;
    if (record_is_human(&session->record, mover))
        return TURN_HUMAN;
    return session->is_paused || session->is_browsing || seat_in(session->awaiting_consent, mover)
               ? TURN_HELD
               : TURN_COMPUTER;
}

bool session_needs_consent(const Session *session)
{
    return session_turn(session) == TURN_HELD && !session->is_paused && !session->is_browsing;
}

void session_play(Session *session, Move move)
{
    Record *record = &session->record;
    Seat mover = session_position(session)->mover;
    session_stop_thinking(session);
    session_stop_clock(session);
    record_play(record, move);
    if (must_end_turn(record->history))
        record_play(record, PASS);
    if (history_begins_turn(record->history, history_length(record->history)))
        record->clocks[mover] += record->time_control.increment;
    session->is_browsing = false;
    session->is_paused &= !record_is_human(&session->record, mover);
    session->is_decided = record_is_over(record);
    session_keep(session);
}

void session_think(Session *session)
{
    if (session->thinker)
        return;
    const Record *record = &session->record;
    Seat mover = session_position(session)->mover;
    bool is_hint = record_is_human(&session->record, mover);
    Limits limits = {.seed = random_next(&session->random), .time = is_hint ? HINT_TIME : 0};
    if (!is_hint && record->time_control.base > 0) {
        limits.clock = session_time_left(session, mover) + 1;
        limits.increment = record->time_control.increment;
    }
    const Player player = is_hint ? level_player(TOP_LEVEL) : record->seats[mover];
    Computer **computer = is_hint ? &session->adviser : &session->computers[mover];
    if (!*computer)
        *computer = computer_new(&player, record->rules);
    session->thinker = thinker_start(*computer, record->history, &limits);
}

bool session_take_thought(Session *session, Move *move, Problem *problem)
{
    bool has_move = thinker_finish(session->thinker, move, problem);
    session->thinker = NULL;
    dismiss(&session->adviser);
    if (!has_move)
        session_pause(session);
    return has_move;
}

void session_stop_thinking(Session *session)
{
    if (!session->thinker)
        return;
    Move unwanted = NO_MOVE;
    thinker_hurry(session->thinker);
    thinker_finish(session->thinker, &unwanted, NULL);
    session->thinker = NULL;
}

void session_pause(Session *session)
{
    session_stop_thinking(session);
    session_stop_clock(session);
    session->is_paused = true;
}

void session_go(Session *session)
{
    session->is_paused = session->is_browsing = false;
}

void session_set_seat(Session *session, Seat seat, const Player *player)
{
    session_stop_thinking(session);
    dismiss(&session->computers[seat]);
    session->record.seats[seat] = *player;
    session->awaiting_consent &= (SeatSet)~seat_set(seat);
    if (autosave_is_live(&session->autosave))
        session_keep(session);
}

void session_set_clocks(Session *session, TimeControl time_control)
{
    session_stop_clock(session);
    record_set_clocks(&session->record, time_control);
    if (autosave_is_live(&session->autosave))
        session_keep(session);
}

void session_stop_game(Session *session, Termination termination, Seat seat)
{
    session_stop_thinking(session);
    session_stop_clock(session);
    record_stop(&session->record, termination, seat);
    session->is_decided = true;
    session->is_browsing = false;
    session_keep(session);
}

Milliseconds session_time_left(const Session *session, Seat seat)
{
    bool is_running = session->clock_is_running && seat == session_position(session)->mover;
    Milliseconds left =
        session->record.clocks[seat] - (is_running ? clock_now() - session->clock_started : 0);
    return left > 0 ? left : 0;
}

void session_stop_clock(Session *session)
{
    Seat mover = session_position(session)->mover;
    session->record.clocks[mover] = session_time_left(session, mover);
    session->clock_is_running = false;
}

Milliseconds session_run_clock(Session *session)
{
    Turn turn = session_turn(session);
    if (session->record.time_control.base == 0 || turn == TURN_OVER || turn == TURN_HELD ||
        session->is_paused || session->is_browsing)
        return -1;
    if (!session->clock_is_running)
        session->clock_started = clock_now();
    session->clock_is_running = true;
    Seat mover = session_position(session)->mover;
    Milliseconds left = session_time_left(session, mover);
    if (left > 0)
        return left;
    session_stop_game(session, TERMINATION_TIME, mover);
    return -1;
}
