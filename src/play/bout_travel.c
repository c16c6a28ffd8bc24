/* Going back and forth through the moves of a bout. */
#include "play/bout.h"

static bool is_resting_place(const Bout *bout)
{
    const History *history = &bout->record.history;
    if (bout_human_count(bout) == 0)
        return history_begins_turn(history, history->length);
    return record_is_human(&bout->record, bout_position(bout)->mover) && !must_end_turn(history);
}

static bool travel(Bout *bout, int step)
{
    History *history = &bout->record.history;
    int start = history->length;
    int last = step > 0 ? history->recorded : 0;
    if (start == last)
        return false;
    bout_stop_clock(bout);
    do
        history_seek(history, history->length + step);
    while (history->length != last && !is_resting_place(bout));
    if (step < 0 && !is_resting_place(bout)) {
        history_seek(history, start);
        return false;
    }
    bout_stop_thinking(bout);
    bout->is_browsing = false;
    bout->is_paused |= bout_human_count(bout) == 0;
    /* A finished game is safe as it is, until a new move makes another of it. */
    if (autosave_is_live(&bout->autosave))
        bout_keep(bout);
    return true;
}

bool bout_undo(Bout *bout)
{
    if (record_stoppage(&bout->record) == STOPPAGE_NONE)
        return travel(bout, -1);
    /* A seat whose flag fell needs some time to go on with. */
    Record *record = &bout->record;
    if (record->stoppage == STOPPAGE_TIME)
        record->clocks[record->stopped_by] = record->time_control.base;
    record->stoppage = STOPPAGE_NONE;
    bout_keep(bout);
    return true;
}

bool bout_redo(Bout *bout)
{
    return travel(bout, 1);
}

void bout_browse(Bout *bout, int length)
{
    History *history = &bout->record.history;
    if (clamp_int(length, 0, history->recorded) == history->length)
        return;
    bout_stop_thinking(bout);
    bout_stop_clock(bout);
    history_seek(history, length);
    bout->is_browsing = history->length < history->recorded;
}
