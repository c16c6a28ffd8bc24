#include "draw/animation.h"

#include <stdlib.h>

#include "draw/board.h"
#include "draw/sprite.h"

enum {
    TIME_PER_CELL = 75,
    SHORTEST_TIME = 200,
    LONGEST_SLIDE_TIME = 450,
    LONGEST_CHAIN_TIME = 1200
};

/* In cells, from the route's cell `leg` to the next. */
static int leg_length(const BoardView *view, const Route *route, int leg)
{
    const CellView *from = view_cell(view, route->cells[leg]);
    const CellView *to = view_cell(view, route->cells[leg + 1]);
    return max_int(abs(to->x - from->x) / 2, abs(to->y - from->y));
}

static int route_length(const BoardView *view, const Route *route)
{
    int length = 0;
    for (int leg = 0; leg + 1 < route->length; leg++)
        length += leg_length(view, route, leg);
    return length;
}

static int route_time(const BoardView *view, const Route *route)
{
    int length = route_length(view, route);
    return length == 0 ? 0
                       : clamp_int(TIME_PER_CELL * length, SHORTEST_TIME,
                                   route->length == 2 ? LONGEST_SLIDE_TIME : LONGEST_CHAIN_TIME);
}

Milliseconds animation_length(const Rules *rules, const Ply *ply)
{
    Motion motion = move_motion(rules, &ply->position, ply->move);
    BoardView *view = view_of(rules, &ply->position);
    Milliseconds length = route_time(view, &motion.piece) + route_time(view, &motion.captive);
    free(view);
    return length;
}

/* Starts and stops gently, so that each hop of a chain can be seen to land. */
static int between(int start, int end, double share)
{
    double eased = share * share * (3 - 2 * share);
    return start + (int)((end - start) * eased + (end > start ? 0.5 : -0.5));
}

static void paint_traveller(Canvas *canvas, const Layout *layout, const BoardView *view,
                            Piece piece, const Route *route, int elapsed)
{
    double cells = (double)elapsed * route_length(view, route) / route_time(view, route);
    int leg = 0;
    for (; leg + 2 < route->length && cells >= leg_length(view, route, leg); leg++)
        cells -= leg_length(view, route, leg);
    double share = cells / leg_length(view, route, leg);
    Marks marks = marks_none();
    for (int i = 0; i <= leg; i++)
        marks_add(&marks, route->cells[i], MARK_TRAIL);
    paint_board(canvas, view, layout, &marks);

    const CellView *from = view_cell(view, route->cells[leg]);
    const CellView *to = view_cell(view, route->cells[leg + 1]);
    Rect box = layout_box(layout, from->x, from->y, piece.is_large);
    Rect end = layout_box(layout, to->x, to->y, piece.is_large);
    box.x = between(box.x, end.x, share);
    box.y = between(box.y, end.y, share);
    Rect old = canvas_clip(canvas, layout->window);
    paint_piece(canvas, box, &piece, view->seats[piece.owner].hue, layout->is_flipped);
    canvas->clip = old;
}

void paint_animation(Canvas *canvas, const Layout *layout, const Rules *rules, const Ply *ply,
                     Milliseconds elapsed)
{
    Motion motion = move_motion(rules, &ply->position, ply->move);
    Position position = position_after(rules, &ply->position, ply->move);
    BoardView *before = view_of(rules, &ply->position);
    BoardView *after = view_of(rules, &position);
    int first_part = route_time(before, &motion.piece);
    if (elapsed >= first_part) {
        Piece captive = view_lift(after, motion.captive.cells[motion.captive.length - 1]);
        paint_traveller(canvas, layout, after, captive, &motion.captive, (int)elapsed - first_part);
    } else {
        /* A piece that is dropped exists only afterwards. */
        Piece piece = move_from(ply->move) == NO_CELL
                          ? view_lift(after, motion.piece.cells[motion.piece.length - 1])
                          : view_lift(before, move_from(ply->move));
        paint_traveller(canvas, layout, before, piece, &motion.piece, (int)elapsed);
    }
    free(after);
    free(before);
}
