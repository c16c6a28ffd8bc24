/* Going back and forth through the moves of a session. */
#include "session/session.h"

static bool is_resting_place(const Session *session)
{
    const History *history = session->record.history;
    if (session_human_count(session) == 0)
        return history_begins_turn(history, history_length(history));
    return record_is_human(&session->record, session_position(session)->mover) &&
           !must_end_turn(history);
}

static bool travel(Session *session, int step)
{
    History *history = session->record.history;
    int start = history_length(history);
    int last = step > 0 ? history_recorded(history) : 0;
    if (start == last)
        return false;
    session_stop_clock(session);
    do
        history_seek(history, history_length(history) + step);
    while (history_length(history) != last && !is_resting_place(session));
    if (step < 0 && !is_resting_place(session)) {
        history_seek(history, start);
        return false;
    }
    session_stop_thinking(session);
    session->is_browsing = false;
    session->is_paused |= session_human_count(session) == 0;
    /* A finished game is safe as it is, until a new move makes another of it. */
    if (autosave_is_live(&session->autosave))
        session_keep(session);
    return true;
}

bool session_undo(Session *session)
{
    if (record_termination(&session->record) == TERMINATION_NONE)
        return travel(session, -1);
    /* A seat whose flag fell needs some time to go on with. */
    Record *record = &session->record;
    if (record->termination == TERMINATION_TIME)
        record->clocks[record->stopped_by] = record->time_control.base;
    record->termination = TERMINATION_NONE;
    session_keep(session);
    return true;
}

bool session_redo(Session *session)
{
    return travel(session, 1);
}

void session_browse(Session *session, int length)
{
    History *history = session->record.history;
    if (clamp_int(length, 0, history_recorded(history)) == history_length(history))
        return;
    session_stop_thinking(session);
    session_stop_clock(session);
    history_seek(history, length);
    session->is_browsing = history_length(history) < history_recorded(history);
}
