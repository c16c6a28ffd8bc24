/* What the pane shows: the position, or what is about to happen to it, or what just has. */
#include "tui/pane.h"

#include <stdlib.h>

#include "draw/animation.h"
#include "draw/board.h"
#include "draw/sprite.h"
#include "model/notation.h"
#include "play/completion.h"

void pane_follow(Pane *pane, const History *history, int first, bool animates)
{
    pane->picker = picker_empty();
    pane->advice = NO_MOVE;
    pane->held = NO_CELL;
    pane->is_dragging = false;
    pane->moving = animates && first < history->length ? first : -1;
    pane->set_off = clock_now();
    if (history->length > 0)
        pane->in_focus = move_to(history->moments[history->length - 1].move);
}

bool pane_is_moving(Pane *pane, const History *history)
{
    for (; pane->moving >= 0 && pane->moving < history->length; pane->moving++) {
        pane->elapsed = clock_now() - pane->set_off;
        if (pane->elapsed < animation_length(history->rules, &history->moments[pane->moving]))
            return true;
        pane->set_off = clock_now();
    }
    pane->moving = -1;
    return false;
}

/* The cell that the text begins by naming, as "c3" does in "c3-c". */
static Cell cell_typed(const BoardView *view, const char *typed)
{
    Tokens text;
    if (!tokenize(typed, &text))
        return NO_CELL;
    for (int i = 0; i < view->cell_count && text.count > 1; i++) {
        Tokens name;
        if (tokenize(view->cells[i].name.text, &name) && tokens_begin_with(&text, &name))
            return view->cells[i].id;
    }
    return NO_CELL;
}

/* What is on show, and what is pointed out on it. */
typedef struct {
    BoardView *view;
    Marks marks;
} Scene;

/* A move that turns its piece is shown as played, since a mark cannot show a turn. */
static Scene scene_of_move(const Rules *rules, const Position *position, Move move, bool as_played)
{
    Scene scene = {.marks = marks_none()};
    if (as_played) {
        Position after = position_after(rules, position, move);
        after.over = false;
        after.winners = 0;
        scene.view = view_of(rules, &after);
        marks_add(&scene.marks, move_from(move), MARK_TRAIL);
        marks_add(&scene.marks, move_to(move), MARK_CHOSEN);
    } else {
        scene.view = view_of(rules, position);
        marks_add_advised(&scene.marks, rules, position, move);
    }
    return scene;
}

static Scene scene_of(Pane *pane, const History *history, const char *typed)
{
    const Rules *rules = history->rules;
    Move move = picker_preview(&pane->picker);
    if (move != NO_MOVE && !*typed)
        return scene_of_move(rules, history_position(history), move, true);
    Position position = position_after_typed(history, &typed);
    if (*typed && move_read(rules, &position, typed, &move, NULL) == READ_MOVE) {
        pane->in_focus = move_to(move);
        return scene_of_move(rules, &position, move, move_detail(move) != 0);
    }

    Scene scene = {view_of(rules, &position), marks_none()};
    marks_add_last_turn(&scene.marks, history);
    Cell chosen = *typed ? cell_typed(scene.view, typed) : pane->picker.chosen;
    if (chosen != NO_CELL)
        marks_add_targets(&scene.marks, rules, &position, chosen);
    else if (pane->advice != NO_MOVE)
        marks_add_advised(&scene.marks, rules, history_position(history), pane->advice);
    for (Cell cell = 0; chosen == NO_CELL && cell < NO_CELL; cell++)
        marks_add(&scene.marks, cell, pane->pointed.of[cell]);
    if (*typed && chosen != NO_CELL)
        pane->in_focus = chosen;
    return scene;
}

/* The piece hangs from the pointer by the cell that was pressed. */
static void paint_dragged(const Pane *pane, Canvas *canvas, Scene *scene)
{
    const Layout *layout = &pane->layout;
    const CellView *held = view_cell(scene->view, pane->held);
    const CellView *anchor = view_anchor(scene->view, held);
    const CellView *under = layout_cell_at(layout, scene->view, pane->pointer_x, pane->pointer_y);
    Piece piece = view_lift(scene->view, anchor->id);
    scene->marks.cursor = under ? under->id : NO_CELL;
    paint_board(canvas, scene->view, layout, &scene->marks);

    Rect grip = layout_box(layout, held->x, held->y, false);
    Rect box = layout_box(layout, anchor->x, anchor->y, piece.is_large);
    box.x += pane->pointer_x - (grip.x + grip.width / 2);
    box.y += pane->pointer_y - (grip.y + (grip.height - 1) / 2);
    if (piece.name)
        paint_piece(canvas, box, &piece, scene->view->seats[piece.owner].hue, pane->is_flipped);
}

void pane_paint(Pane *pane, Canvas *canvas, Rect area, const History *history, const char *typed)
{
    Scene scene = scene_of(pane, history, typed);
    int scroll = pane->layout.scroll;
    pane->layout = layout_fit(scene.view, area, pane->is_flipped);
    layout_scroll(&pane->layout, scroll, view_cell(scene.view, pane->in_focus));
    pane->in_focus = NO_CELL;
    scene.marks.cursor = pane->shows_cursor ? pane->cursor : NO_CELL;
    if (pane_is_moving(pane, history))
        paint_animation(canvas, &pane->layout, history->rules, &history->moments[pane->moving],
                        pane->elapsed);
    else if (pane->is_dragging && pane->held != NO_CELL)
        paint_dragged(pane, canvas, &scene);
    else
        paint_board(canvas, scene.view, &pane->layout, &scene.marks);
    free(scene.view);
}
