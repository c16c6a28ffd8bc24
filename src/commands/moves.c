/* Orders that look at the moves: legal, played or advisable. */
#include "commands/commands.h"

#include "base/i18n.h"
#include "base/typed.h"
#include "model/notation.h"
#include "model/view.h"
#include "record/narration.h"

/* A message may take two lines; a longer list gets a page. */
enum { SHORT_LIST_BYTES = 150 };

Reply obey_moves(const Call *call)
{
    const Rules *rules = call->session->record.rules;
    const Position *position = session_position(call->session);
    Cell from = *call->argument ? cell_named(rules, position, call->argument) : NO_CELL;
    if (record_is_over(&call->session->record))
        return reply_with(REPLY_REFUSED, _("The game is over"));
    if (*call->argument && from == NO_CELL)
        return reply_with(REPLY_REFUSED, _("There is no square \"%.40s\""), call->argument);

    MoveList legal;
    legal_moves(rules, position, &legal);
    sort_moves(rules, position, &legal);
    Text list = {0};
    for (int i = 0; i < legal.count; i++)
        if (from == NO_CELL || pick_after(rules, position, legal.moves[i], from) != WRONG_PICK) {
            text_separate(&list, " ");
            text_add(&list, move_name(rules, position, legal.moves[i], MOVE_CANONICAL).text);
        }
    Reply reply;
    if (list.length == 0)
        reply = reply_with(REPLY_DONE, _("No legal move starts on %.40s."), call->argument);
    else if (list.length <= SHORT_LIST_BYTES)
        reply = reply_with(REPLY_DONE, "%s", text_string(&list));
    else
        reply = reply_with(REPLY_PAGE, "# %s\n\n%s\n", _("Legal moves"), text_string(&list));
    text_free(&list);
    return reply;
}

Reply obey_history(const Call *call)
{
    const History *history = call->session->record.history;
    if (history_length(history) == 0)
        return reply_with(REPLY_DONE, _("No move has been played."));
    Text text = {0};
    text_addf(&text, "# %s\n", _("Moves played"));
    for (int i = 0, round = 0; i < history_length(history); i++) {
        if (history_begins_round(history, i))
            text_addf(&text, "\n    %d.", ++round);
        text_addf(&text, " %s", recorded_move_name(history, i, MOVE_IN_FULL).text);
    }
    return (Reply){REPLY_PAGE, text_release(&text)};
}

Reply obey_describe(const Call *call)
{
    return (Reply){REPLY_PAGE, description_page(call->session->record.history)};
}

Reply obey_hint(const Call *call)
{
    if (session_turn(call->session) != TURN_HUMAN)
        return reply_with(REPLY_REFUSED, _("Hints are for your own turn"));
    session_think(call->session);
    return reply_plain(REPLY_HINT);
}

Reply obey_undo(const Call *call)
{
    if (!session_undo(call->session))
        return reply_with(REPLY_REFUSED, _("There is nothing to undo"));
    return reply_with(REPLY_TRAVELLED, _("Taken back. \"redo\" plays it again."));
}

Reply obey_redo(const Call *call)
{
    if (!session_redo(call->session))
        return reply_with(REPLY_REFUSED, _("There is nothing to redo"));
    return reply_plain(REPLY_TRAVELLED);
}

Reply obey_back(const Call *call)
{
    const History *history = call->session->record.history;
    if (history_length(history) == 0)
        return reply_with(REPLY_DONE, _("This is the start of the game."));
    session_browse(call->session, history_length(history) - 1);
    return reply_plain(REPLY_TRAVELLED);
}

Reply obey_next(const Call *call)
{
    const History *history = call->session->record.history;
    if (history_length(history) == history_recorded(history))
        return reply_with(REPLY_DONE, _("This is the last move."));
    session_browse(call->session, history_length(history) + 1);
    return reply_plain(REPLY_TRAVELLED);
}

Reply obey_goto(const Call *call)
{
    Problem problem;
    int64_t length = 0;
    if (!read_number(call->argument, 0, history_recorded(call->session->record.history), &length,
                     &problem))
        return reply_refused(&problem);
    session_browse(call->session, (int)length);
    return reply_plain(REPLY_TRAVELLED);
}
