/* Orders about the players and the table that they sit at. */
#include "commands/commands.h"

#include <string.h>

#include "base/i18n.h"
#include "base/names.h"
#include "base/typed.h"
#include "model/view.h"
#include "solver/prover.h"

/* A computer takes a draw when it stands worse, or when a long game is level. */
enum { DRAW_NODES = 20000, CLEAR_EDGE = 50, LONG_GAME = 30 };

Reply obey_pause(const Call *call)
{
    session_pause(call->session);
    return reply_with(REPLY_DONE, _("Paused. \"go\" plays on."));
}

Reply obey_go(const Call *call)
{
    Session *session = call->session;
    Seat mover = session_position(session)->mover;
    if (seat_in(session->awaiting_consent, mover) && !call->is_confirmed)
        return reply_with(REPLY_QUESTION,
                          _("This record wants to run a program for seat %d: %s\nRun it?"),
                          mover + 1, session->record.seats[mover].program);
    session->awaiting_consent &= (SeatSet)~seat_set(mover);
    session_go(session);
    return reply_plain(REPLY_DONE);
}

Reply obey_flip(const Call *call)
{
    call->session->is_flipped = !call->session->is_flipped;
    return reply_plain(REPLY_BOARD);
}

/* A seat by its number or its colour. */
static bool read_seat(const Rules *rules, const char *typed, Seat *seat, Problem *problem)
{
    for (*seat = 0; *seat < rules->seat_count; ++*seat)
        if (same_name(typed, seat_name(rules, *seat)))
            return true;
    int64_t number = 0;
    if (!read_number(typed, 1, rules->seat_count, &number, NULL))
        return refuse(problem,
                      _("Name a seat from 1 to %d and who takes it, as in \"seat 1 human\""),
                      rules->seat_count);
    *seat = (Seat)number - 1;
    return true;
}

Reply obey_seat(const Call *call)
{
    const Rules *rules = call->session->record.rules;
    int length = (int)strcspn(call->argument, " ");
    char which[32];
    format_into(which, sizeof which, "%.*s", length, call->argument);
    Problem problem;
    Seat seat = 0;
    Player player;
    if (!read_seat(rules, which, &seat, &problem) ||
        !player_read(call->argument + length, &player, &problem))
        return reply_refused(&problem);
    session_set_seat(call->session, seat, &player);
    Text text = {0};
    text_addf(&text, "%s: ", seat_name(rules, seat));
    session_describe_seat(call->session, seat, &text);
    return (Reply){REPLY_DONE, text_release(&text)};
}

Reply obey_clock(const Call *call)
{
    Problem problem;
    TimeControl time_control;
    if (!time_control_read(call->argument, &time_control, &problem))
        return reply_refused(&problem);
    session_set_clocks(call->session, time_control);
    return reply_with(REPLY_DONE, "%s",
                      time_control.base > 0 ? _("The clocks are set.") : _("The clocks are off."));
}

Reply obey_animate(const Call *call)
{
    Session *session = call->session;
    Problem problem;
    if (!read_switch(call->argument, &session->settings->animates, &problem))
        return reply_refused(&problem);
    settings_keep(session->settings, bit(SETTING_ANIMATION), &session->warning);
    return reply_with(REPLY_DONE, "%s",
                      session->settings->animates ? _("Animation is on.") : _("Animation is off."));
}

/* The human who speaks: the one to move, or else the next to do so. */
static bool find_speaker(const Session *session, Seat *seat, Problem *problem)
{
    const Record *record = &session->record;
    if (record_is_over(record))
        return refuse(problem, _("The game is over"));
    for (int i = 0; i < record->rules->seat_count; i++) {
        *seat = (session_position(session)->mover + i) % record->rules->seat_count;
        if (record_is_human(record, *seat))
            return true;
    }
    return refuse(problem, _("No human is playing"));
}

Reply obey_resign(const Call *call)
{
    Session *session = call->session;
    Problem problem;
    Seat seat = 0;
    if (!find_speaker(session, &seat, &problem))
        return reply_refused(&problem);
    if (!call->is_confirmed && session->record.rules->seat_count > 2 &&
        session_human_count(session) > 1)
        return reply_with(REPLY_QUESTION,
                          _("\"seat %d 3\" would let a computer take over. Resign, and end the "
                            "game for everyone?"),
                          seat + 1);
    session_stop_game(session, TERMINATION_RESIGNATION, seat);
    return reply_plain(REPLY_TRAVELLED);
}

static bool computers_take_draw(const History *history)
{
    Report report = search_once(history, &(Limits){.nodes = DRAW_NODES}, NULL);
    return report.score > (history_length(history) >= LONG_GAME ? -CLEAR_EDGE : CLEAR_EDGE);
}

Reply obey_draw(const Call *call)
{
    Session *session = call->session;
    Problem problem;
    Seat seat = 0;
    if (!find_speaker(session, &seat, &problem))
        return reply_refused(&problem);
    if (session_turn(session) != TURN_HUMAN)
        return reply_with(REPLY_REFUSED, _("Offer a draw on your own turn"));
    int humans = session_human_count(session);
    if (humans < session->record.rules->seat_count && !computers_take_draw(session->record.history))
        return reply_with(REPLY_DONE, _("The computer declines the draw."));
    if (humans > 1 && !call->is_confirmed)
        return reply_with(REPLY_QUESTION, _("%s offers a draw. Does everyone agree?"),
                          seat_name(session->record.rules, seat));
    session_stop_game(session, TERMINATION_AGREEMENT, seat);
    return reply_plain(REPLY_TRAVELLED);
}
