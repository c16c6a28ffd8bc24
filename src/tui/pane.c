#include "tui/pane.h"

#include <limits.h>
#include <stdlib.h>

Pane pane_new(void)
{
    return (Pane){.advice = NO_MOVE,
                  .picker = picker_empty(),
                  .cursor = NO_CELL,
                  .in_focus = NO_CELL,
                  .held = NO_CELL,
                  .moving = -1,
                  .layout.scroll = INT16_MAX};
}

/* Of the mover's pieces that are not dimmed, the one nearest to the middle of the board. */
static Cell first_cursor(const BoardView *view, Rect extent, Seat mover)
{
    Cell nearest = view->cells[0].id;
    int least = INT_MAX;
    for (const CellView *cell = view->cells; cell < view->cells + view->cell_count; cell++) {
        int distance =
            abs(2 * cell->x - extent.width + 1) + 2 * abs(2 * cell->y - extent.height + 1);
        if (cell->piece.name && cell->piece.owner == mover && !cell->piece.is_dimmed &&
            distance < least) {
            least = distance;
            nearest = cell->id;
        }
    }
    return nearest;
}

/* The nearest cell in a direction. Between two, up leans right and down left, so that one undoes
 * the other on a board of staggered rows. */
static const CellView *neighbour(const BoardView *view, const CellView *from, int right, int down)
{
    const CellView *nearest = NULL;
    int least = INT_MAX;
    for (const CellView *cell = view->cells; cell < view->cells + view->cell_count; cell++) {
        int across = cell->x - from->x;
        int along = cell->y - from->y;
        bool is_ahead = down != 0 ? along == down : along == 0 && sign_of(across) == right;
        int distance = 2 * abs(across) + (across * down > 0);
        if (is_ahead && distance < least) {
            least = distance;
            nearest = cell;
        }
    }
    return nearest;
}

static void reveal_cursor(Pane *pane, const BoardView *view, Seat mover)
{
    if (!view_cell(view, pane->cursor))
        pane->cursor = first_cursor(view, pane->layout.extent, mover);
    pane->shows_cursor = true;
    pane->in_focus = pane->cursor;
}

bool pane_steer(Pane *pane, const History *history, int arrow)
{
    const Position *position = history_position(history);
    BoardView *view = view_of(history->rules, position);
    bool has_moved = true;
    if (pane->shows_cursor) {
        int facing = pane->is_flipped ? -1 : 1;
        int right = (arrow == PRESS_RIGHT) - (arrow == PRESS_LEFT);
        int down = (arrow == PRESS_DOWN) - (arrow == PRESS_UP);
        const CellView *next =
            neighbour(view, view_cell(view, pane->cursor), facing * right, facing * down);
        has_moved = next != NULL;
        pane->cursor = next ? next->id : pane->cursor;
    }
    reveal_cursor(pane, view, position->mover);
    free(view);
    return has_moved;
}

static Pick pick(Pane *pane, const History *history, Cell cell, Move *move, Problem *problem)
{
    pane->cursor = cell;
    return picker_pick(&pane->picker, history->rules, history_position(history), cell, move,
                       problem);
}

Pick pane_enter(Pane *pane, const History *history, Move *move, Problem *problem)
{
    *move = picker_preview(&pane->picker);
    if (*move != NO_MOVE)
        return PICK_MOVE;
    if (pane->shows_cursor)
        return pick(pane, history, pane->cursor, move, problem);
    pane_steer(pane, history, 0);
    return PICK_UNFINISHED;
}

static Cell cell_under(const Pane *pane, const History *history, Event event)
{
    BoardView *view = view_of(history->rules, history_position(history));
    const CellView *cell = layout_cell_at(&pane->layout, view, event.x, event.y);
    Cell id = cell ? cell->id : NO_CELL;
    free(view);
    return id;
}

static Pick press(Pane *pane, const History *history, Cell cell, Move *move, Problem *problem)
{
    Picker *picker = &pane->picker;
    pane->shows_cursor = false;
    pane->held = NO_CELL;
    if (cell == NO_CELL) {
        *picker = picker_empty();
        return PICK_UNFINISHED;
    }
    /* A press on the chosen piece may yet turn out to be a drag. */
    pane->picks_on_release = cell == picker->chosen && picker->turn_count == 0;
    Pick result =
        pane->picks_on_release ? PICK_UNFINISHED : pick(pane, history, cell, move, problem);
    if (cell == picker->chosen && picker->turn_count == 0)
        pane->held = cell;
    return result;
}

Pick pane_mouse(Pane *pane, const History *history, Event event, Move *move, Problem *problem)
{
    Cell cell = cell_under(pane, history, event);
    if (event.kind == EVENT_CLICK)
        return press(pane, history, cell, move, problem);
    Cell held = pane->held;
    if (held == NO_CELL)
        return PICK_UNFINISHED;
    pane->is_dragging = event.kind == EVENT_DRAG && (pane->is_dragging || cell != held);
    pane->pointer_x = event.x;
    pane->pointer_y = event.y;
    if (event.kind == EVENT_DRAG)
        return PICK_UNFINISHED;
    pane->held = NO_CELL;
    if (cell == NO_CELL || (cell == held && !pane->picks_on_release))
        return PICK_UNFINISHED;
    return pick(pane, history, cell, move, problem);
}
