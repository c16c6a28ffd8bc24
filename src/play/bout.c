#include "play/bout.h"

#include "base/i18n.h"

enum { HINT_TIME = 600 };

void bout_begin(Bout *bout, Record *record, SeatSource source, Settings *settings, uint64_t seed)
{
    *bout = (Bout){.record = *record, .settings = settings, .random = {seed}};
    *record = (Record){0};
    for (Seat seat = 0; seat < bout->record.rules->seat_count; seat++)
        if (source == SEATS_FROM_FILE && bout->record.seats[seat].kind == PLAYER_PROGRAM)
            bout->awaiting_consent |= seat_set(seat);
}

static void dismiss(Computer **computer)
{
    computer_free(*computer);
    *computer = NULL;
}

void bout_end(Bout *bout)
{
    bout_stop_thinking(bout);
    bout_stop_clock(bout);
    if (autosave_is_live(&bout->autosave)) {
        /* Looking back is not undoing. */
        if (bout->is_browsing)
            history_seek(&bout->record.history, bout->record.history.recorded);
        bout_keep(bout);
    }
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        dismiss(&bout->computers[seat]);
    dismiss(&bout->adviser);
    autosave_free(&bout->autosave);
    record_free(&bout->record);
}

void bout_replace(Bout *bout, Record *record, SeatSource source)
{
    bout_end(bout);
    bool has_warned = bout->has_warned_of_saving;
    bout_begin(bout, record, source, bout->settings, random_next(&bout->random));
    bout->has_warned_of_saving = has_warned;
}

void bout_keep(Bout *bout)
{
    Problem problem;
    bool is_saved = autosave_write(&bout->autosave, &bout->record, &problem);
    if (!is_saved && !bout->has_warned_of_saving)
        problem_set(&bout->warning, _("The game goes on, but is not being saved. %s"),
                    problem.text);
    bout->has_warned_of_saving = !is_saved;
}

int bout_human_count(const Bout *bout)
{
    return count_bits(record_humans(&bout->record));
}

void bout_describe_seat(const Bout *bout, Seat seat, Text *text)
{
    int index = count_bits(record_humans(&bout->record) & (bit(seat) - 1));
    if (record_is_human(&bout->record, seat) && index < NAMED_HUMANS &&
        bout->settings->names[index][0])
        text_add(text, bout->settings->names[index]);
    else
        player_describe(&bout->record.seats[seat], text);
}

Turn bout_turn(const Bout *bout)
{
    Seat mover = bout_position(bout)->mover;
    if (record_is_over(&bout->record))
        return TURN_OVER;
    if (record_is_human(&bout->record, mover))
        return TURN_HUMAN;
    return bout->is_paused || bout->is_browsing || seat_in(bout->awaiting_consent, mover)
               ? TURN_HELD
               : TURN_COMPUTER;
}

bool bout_needs_consent(const Bout *bout)
{
    return bout_turn(bout) == TURN_HELD && !bout->is_paused && !bout->is_browsing;
}

void bout_play(Bout *bout, Move move)
{
    Record *record = &bout->record;
    Seat mover = bout_position(bout)->mover;
    bout_stop_thinking(bout);
    bout_stop_clock(bout);
    record_play(record, move);
    if (must_end_turn(&record->history))
        record_play(record, PASS);
    if (history_begins_turn(&record->history, record->history.length))
        record->clocks[mover] += record->time_control.increment;
    bout->is_browsing = false;
    bout->is_paused &= !record_is_human(&bout->record, mover);
    bout->is_decided = record_is_over(record);
    bout_keep(bout);
}

void bout_think(Bout *bout)
{
    if (bout->thinker)
        return;
    const Record *record = &bout->record;
    Seat mover = bout_position(bout)->mover;
    bool is_hint = record_is_human(&bout->record, mover);
    Limits limits = {.seed = random_next(&bout->random), .time = is_hint ? HINT_TIME : 0};
    if (!is_hint && record->time_control.base > 0) {
        limits.clock = bout_time_left(bout, mover) + 1;
        limits.increment = record->time_control.increment;
    }
    const Player player = is_hint ? level_player(TOP_LEVEL) : record->seats[mover];
    Computer **computer = is_hint ? &bout->adviser : &bout->computers[mover];
    if (!*computer)
        *computer = computer_new(&player, record->rules);
    bout->thinker = thinker_start(*computer, &record->history, &limits);
}

bool bout_take_thought(Bout *bout, Move *move, Problem *problem)
{
    bool has_move = thinker_finish(bout->thinker, move, problem);
    bout->thinker = NULL;
    dismiss(&bout->adviser);
    if (!has_move)
        bout_pause(bout);
    return has_move;
}

void bout_stop_thinking(Bout *bout)
{
    if (!bout->thinker)
        return;
    Move unwanted = NO_MOVE;
    thinker_hurry(bout->thinker);
    thinker_finish(bout->thinker, &unwanted, NULL);
    bout->thinker = NULL;
}

void bout_pause(Bout *bout)
{
    bout_stop_thinking(bout);
    bout_stop_clock(bout);
    bout->is_paused = true;
}

void bout_go(Bout *bout)
{
    bout->is_paused = bout->is_browsing = false;
}

void bout_set_seat(Bout *bout, Seat seat, const Player *player)
{
    bout_stop_thinking(bout);
    dismiss(&bout->computers[seat]);
    bout->record.seats[seat] = *player;
    bout->awaiting_consent &= (SeatSet)~seat_set(seat);
    if (autosave_is_live(&bout->autosave))
        bout_keep(bout);
}

void bout_set_clocks(Bout *bout, TimeControl time_control)
{
    bout_stop_clock(bout);
    record_set_clocks(&bout->record, time_control);
    if (autosave_is_live(&bout->autosave))
        bout_keep(bout);
}

void bout_stop_game(Bout *bout, Stoppage stoppage, Seat seat)
{
    bout_stop_thinking(bout);
    bout_stop_clock(bout);
    record_stop(&bout->record, stoppage, seat);
    bout->is_decided = true;
    bout->is_browsing = false;
    bout_keep(bout);
}

Milliseconds bout_time_left(const Bout *bout, Seat seat)
{
    bool is_running = bout->clock_is_running && seat == bout_position(bout)->mover;
    Milliseconds left =
        bout->record.clocks[seat] - (is_running ? clock_now() - bout->clock_started : 0);
    return left > 0 ? left : 0;
}

void bout_stop_clock(Bout *bout)
{
    Seat mover = bout_position(bout)->mover;
    bout->record.clocks[mover] = bout_time_left(bout, mover);
    bout->clock_is_running = false;
}

Milliseconds bout_run_clock(Bout *bout)
{
    Turn turn = bout_turn(bout);
    if (bout->record.time_control.base == 0 || turn == TURN_OVER || turn == TURN_HELD ||
        bout->is_paused || bout->is_browsing)
        return -1;
    if (!bout->clock_is_running)
        bout->clock_started = clock_now();
    bout->clock_is_running = true;
    Seat mover = bout_position(bout)->mover;
    Milliseconds left = bout_time_left(bout, mover);
    if (left > 0)
        return left;
    bout_stop_game(bout, STOPPAGE_TIME, mover);
    return -1;
}
