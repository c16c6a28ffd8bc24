/* Commands that move the viewpoint or ask about it. None changes the game. */
#include "commands/handlers.h"

#include <string.h>

#include "base/i18n.h"
#include "base/typed.h"
#include "model/notation.h"
#include "model/view.h"
#include "record/move_list.h"

bool execute_flip(const Call *call)
{
    call->session->is_flipped = !call->session->is_flipped;
    session_emit(call->session, EVENT_VIEW);
    return true;
}

bool execute_moves(const Call *call)
{
    Session *session = call->session;
    const Rules *rules = session->record.rules;
    const Position *position = history_position(session->view.shown);
    Cell from = *call->argument ? cell_named(rules, position, call->argument) : NO_CELL;
    if (session_shows_ending(session))
        return refuse(call->problem, _("The game is over"));
    if (*call->argument && from == NO_CELL)
        return refuse(call->problem, _("There is no square \"%.40s\""), call->argument);

    MoveList legal;
    legal_moves(rules, position, &legal);
    sort_moves(rules, position, &legal);
    Text list = {0};
    for (int i = 0; i < legal.count; i++)
        if (from == NO_CELL || pick_after(rules, position, legal.moves[i], from) != WRONG_PICK) {
            text_separate(&list, " ");
            text_add(&list, move_name(rules, position, legal.moves[i], MOVE_CANONICAL).text);
        }
    if (list.length == 0)
        text_addf(&list, _("No legal move starts on %.40s."), call->argument);
    send_list(session, _("Legal moves"), &list);
    if (from != NO_CELL)
        session_say(session, EVENT_SQUARE, "%s", call->argument);
    return true;
}

bool execute_history(const Call *call)
{
    Text moves = {0};
    write_move_list(&call->session->record, false, &moves);
    Text page = {0};
    text_addf(&page, "# %s\n\n", _("Moves played"));
    text_add_indented(&page, text_string(&moves));
    if (text_string(&moves)[strspn(text_string(&moves), "\n")])
        session_send(call->session, EVENT_PAGE, &page);
    else
        session_say(call->session, EVENT_MESSAGE, _("No move has been played."));
    text_free(&page);
    text_free(&moves);
    return true;
}

/* The viewpoint's line, with any moves that were taken back at its end. */
static int moves_in_reach(const Session *session)
{
    const MoveTree *tree = &session->record.tree;
    return move_tree_depth(tree, move_tree_line_end(tree, session->view.node));
}

bool execute_back(const Call *call)
{
    int length = history_length(call->session->view.shown);
    if (length == 0)
        session_say(call->session, EVENT_MESSAGE, _("This is the start of the game."));
    else
        session_look_after(call->session, length - 1);
    return true;
}

bool execute_next(const Call *call)
{
    int length = history_length(call->session->view.shown);
    if (length == moves_in_reach(call->session))
        session_say(call->session, EVENT_MESSAGE, _("This is the last move."));
    else
        session_look_after(call->session, length + 1);
    return true;
}

bool execute_goto(const Call *call)
{
    int64_t length = 0;
    if (!read_number(call->argument, 0, moves_in_reach(call->session), &length, call->problem))
        return false;
    session_look_after(call->session, (int)length);
    return true;
}

bool execute_live(const Call *call)
{
    session_look_at(call->session, call->session->record.end);
    session_emit(call->session, EVENT_VIEW);
    return true;
}
