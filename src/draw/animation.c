#include "draw/animation.h"

#include <stdlib.h>

#include "draw/board.h"
#include "draw/sprite.h"

enum { SLIDE_TIME = 200, HOP_TIME = 150, LONGEST_CHAIN_TIME = 1200 };

static int route_time(const Route *route)
{
    if (route->length < 2 || route->cells[0] == route->cells[route->length - 1])
        return 0;
    return route->length == 2 ? SLIDE_TIME
                              : min_int(HOP_TIME * (route->length - 1), LONGEST_CHAIN_TIME);
}

Milliseconds animation_length(const Rules *rules, const Ply *ply)
{
    Motion motion = move_motion(rules, &ply->position, ply->move);
    return route_time(&motion.piece) + route_time(&motion.captive);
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
    double legs = (double)elapsed * (route->length - 1) / route_time(route);
    int leg = min_int((int)legs, route->length - 2);
    Marks marks = marks_none();
    for (int i = 0; i <= leg; i++)
        marks_add(&marks, route->cells[i], MARK_TRAIL);
    paint_board(canvas, view, layout, &marks);

    const CellView *from = view_cell(view, route->cells[leg]);
    const CellView *to = view_cell(view, route->cells[leg + 1]);
    Rect box = layout_box(layout, from->x, from->y, piece.is_large);
    Rect end = layout_box(layout, to->x, to->y, piece.is_large);
    box.x = between(box.x, end.x, legs - leg);
    box.y = between(box.y, end.y, legs - leg);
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
    int first_part = route_time(&motion.piece);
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
