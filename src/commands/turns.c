/* Commands that steer play at the live end. */
#include "commands/handlers.h"

#include "base/i18n.h"
#include "session/table/link.h"

bool execute_hint(const Call *call)
{
    if (!is_help_allowed(call))
        return false;
    if (session_turn(call->session) != TURN_HUMAN)
        return refuse(call->problem, _("Hints are for your own turn"));
    session_ask_hint(call->session);
    return true;
}

bool execute_undo(const Call *call)
{
    if (!session_can_undo(call->session))
        return refuse(call->problem, _("There is nothing to undo"));
    session_say(call->session, EVENT_MESSAGE, _("Taken back. \"redo\" plays it again."));
    return session_undo(call->session);
}

bool execute_redo(const Call *call)
{
    return session_redo(call->session) || refuse(call->problem, _("There is nothing to redo"));
}

bool execute_pause(const Call *call)
{
    session_pause(call->session);
    session_say(call->session, EVENT_MESSAGE, _("Paused. \"go\" plays on."));
    return true;
}

static bool has_consent(const Call *call, Seat seat)
{
    Session *session = call->session;
    if (!seat_in(session->awaiting_consent, seat))
        return true;
    Text question = {0};
    text_addf(&question, _("This record wants to run a program for seat %d: %s\nRun it?"), seat + 1,
              session->record.seats[seat].program);
    bool agrees = call->front_end->kind->confirm(call->front_end, text_string(&question));
    text_free(&question);
    if (agrees)
        session->awaiting_consent &= (SeatSet)~seat_set(seat);
    return agrees;
}

bool execute_go(const Call *call)
{
    Session *session = call->session;
    if (!session_shows_ending(session) &&
        !has_consent(call, history_position(session->view.shown)->mover))
        return true;
    if (session_is_browsing(session))
        session_set_end(session, session->view.node);
    session->is_paused = false;
    return true;
}

bool execute_go_at_table(const Call *call)
{
    if (has_consent(call, session_position(call->session)->mover)) {
        call->session->is_paused = false;
        link_ask(call->session->link, "go");
    } else {
        link_ask(call->session->link, "pause");
    }
    return true;
}

bool execute_now(const Call *call)
{
    session_hurry(call->session);
    return true;
}

bool execute_skip(const Call *call)
{
    Session *session = call->session;
    if (!session_is_watched(session) && !record_is_over(&session->record))
        return refuse(call->problem, _("A human is still playing"));
    session->is_skipping = true;
    session->is_paused = false;
    session_hurry(session);
    session_look_at(session, session->record.end);
    return true;
}
