/* What the board widget shows: the position, or what is about to happen to it, or what just has. */
#include "tui/widgets/board_widget.h"

#include <stdlib.h>

#include "base/memory.h"
#include "commands/completion.h"
#include "draw/animation.h"
#include "draw/board.h"
#include "draw/sprite.h"
#include "model/notation.h"

void board_widget_follow(BoardWidget *board, const History *history, int first, bool animates)
{
    board->picker = picker_empty();
    board->advice = NO_MOVE;
    board->held = NO_CELL;
    board->is_dragging = false;
    board->moving = animates && first < history_length(history) ? first : -1;
    board->set_off = clock_now();
    if (history_length(history) > 0)
        board->in_focus = move_to(history_ply(history, history_length(history) - 1)->move);
}

bool board_widget_is_moving(BoardWidget *board, const History *history)
{
    for (; board->moving >= 0 && board->moving < history_length(history); board->moving++) {
        board->elapsed = clock_now() - board->set_off;
        if (board->elapsed <
            animation_length(history_rules(history), history_ply(history, board->moving)))
            return true;
        board->set_off = clock_now();
    }
    board->moving = -1;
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
    Position position;
    BoardView *view;
    Marks marks;
} Scene;

/* A move that turns its piece is shown as played, since a mark cannot show a turn. */
static Scene scene_of_move(const Rules *rules, const Position *position, Move move, bool as_played)
{
    Scene scene = {.position = *position, .marks = marks_none()};
    if (as_played) {
        scene.position = position_after(rules, position, move);
        scene.position.over = false;
        scene.position.winners = 0;
        marks_add(&scene.marks, move_from(move), MARK_TRAIL);
        marks_add(&scene.marks, move_to(move), MARK_CHOSEN);
    } else {
        marks_add_advised(&scene.marks, rules, position, move);
    }
    scene.view = view_of(rules, &scene.position);
    return scene;
}

static Scene scene_of(BoardWidget *board, const History *history, const char *typed)
{
    const Rules *rules = history_rules(history);
    if (board->stand_in) {
        Scene scene = {*history_position(history), allocate(1, sizeof(BoardView)), marks_none()};
        *scene.view = *board->stand_in;
        return scene;
    }
    Move move = picker_preview(&board->picker);
    if (move != NO_MOVE && !*typed)
        return scene_of_move(rules, history_position(history), move, true);
    Position position = position_after_typed(history, &typed);
    if (*typed && move_read(rules, &position, typed, &move, NULL) == READ_MOVE) {
        board->in_focus = move_to(move);
        return scene_of_move(rules, &position, move, move_detail(move) != 0);
    }

    Scene scene = {position, view_of(rules, &position), marks_none()};
    marks_add_last_turn(&scene.marks, history);
    Cell chosen = *typed ? cell_typed(scene.view, typed) : board->picker.chosen;
    if (chosen != NO_CELL)
        marks_add_targets(&scene.marks, rules, &position, chosen);
    else if (board->advice != NO_MOVE)
        marks_add_advised(&scene.marks, rules, history_position(history), board->advice);
    for (Cell cell = 0; chosen == NO_CELL && cell < NO_CELL; cell++)
        marks_add(&scene.marks, cell, board->pointed.of[cell]);
    if (*typed && chosen != NO_CELL)
        board->in_focus = chosen;
    return scene;
}

/* The piece hangs from the pointer by the cell that was pressed. */
static void paint_dragged(const BoardWidget *board, Canvas *canvas, Scene *scene)
{
    const Layout *layout = &board->layout;
    const CellView *held = view_cell(scene->view, board->held);
    const CellView *anchor = view_anchor(scene->view, held);
    const CellView *under = layout_cell_at(layout, scene->view, board->pointer_x, board->pointer_y);
    Piece piece = view_lift(scene->view, anchor->id);
    scene->marks.cursor = under ? under->id : NO_CELL;
    paint_board(canvas, scene->view, layout, &scene->marks);

    Rect grip = layout_box(layout, held->x, held->y, false);
    Rect box = layout_box(layout, anchor->x, anchor->y, piece.is_large);
    box.x += board->pointer_x - (grip.x + grip.width / 2);
    box.y += board->pointer_y - (grip.y + (grip.height - 1) / 2);
    if (piece.name)
        paint_piece(canvas, box, &piece, scene->view->seats[piece.owner].hue, board->is_flipped);
}

void board_widget_paint(BoardWidget *board, Canvas *canvas, Rect area, const History *history,
                        const char *typed)
{
    Scene scene = scene_of(board, history, typed);
    int scroll = board->layout.scroll;
    board->layout = layout_fit(scene.view, area, board->is_flipped);
    layout_scroll(&board->layout, scroll, view_cell(scene.view, board->in_focus));
    board->in_focus = NO_CELL;
    scene.marks.cursor = board->shows_cursor ? board->cursor : NO_CELL;
    Overlay overlay = {0};
    if (board->shows_overlay) {
        overlay = overlay_of(history_rules(history), &scene.position);
        scene.marks.overlay = &overlay;
    }
    if (board_widget_is_moving(board, history))
        paint_animation(canvas, &board->layout, history_rules(history),
                        history_ply(history, board->moving), board->elapsed);
    else if (board->is_dragging && board->held != NO_CELL)
        paint_dragged(board, canvas, &scene);
    else
        paint_board(canvas, scene.view, &board->layout, &scene.marks);
    overlay_free(&overlay);
    free(scene.view);
}
