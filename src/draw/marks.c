#include "draw/marks.h"

Marks marks_none(void)
{
    return (Marks){.cursor = NO_CELL};
}

void marks_add(Marks *marks, Cell cell, Mark mark)
{
    if (mark > marks->of[cell])
        marks->of[cell] = (uint8_t)mark;
}

/* Marks the way that `move` takes from `position`, as a move just played. */
static void marks_add_played(Marks *marks, const Rules *rules, const Position *position, Move move)
{
    Route route = move_motion(rules, position, move).piece;
    for (int i = 0; i < route.length; i++)
        marks_add(marks, route.cells[i], i == route.length - 1 ? MARK_LAST : MARK_TRAIL);
    if (route.length > 2)
        marks->chain = route;
}

void marks_add_advised(Marks *marks, const Rules *rules, const Position *position, Move move)
{
    Route route = move_motion(rules, position, move).piece;
    for (int i = 0; i < route.length; i++)
        marks_add(marks, route.cells[i], i == 0 ? MARK_CHOSEN : MARK_TARGET);
    if (route.length > 2)
        marks->chain = route;
}

void marks_add_targets(Marks *marks, const Rules *rules, const Position *position, Cell cell)
{
    marks_add(marks, cell, MARK_CHOSEN);
    MoveList legal;
    legal_moves(rules, position, &legal);
    for (int i = 0; i < legal.count; i++) {
        Cell target = pick_after(rules, position, legal.moves[i], cell);
        if (target != WRONG_PICK && target != NO_CELL)
            marks_add(marks, target, MARK_TARGET);
    }
}

void marks_add_last_turn(Marks *marks, const History *history)
{
    for (int i = history_length(history) - 1; i >= 0; i--) {
        const Ply *ply = history_ply(history, i);
        marks_add_played(marks, history_rules(history), &ply->position, ply->move);
        if (history_begins_turn(history, i))
            break;
    }
}
