#include "draw/board.h"

#include <stdlib.h>

#include "base/unicode.h"
#include "draw/sprite.h"
#include "model/figures.h"

/* Every mark has a shape as well as a colour: a sign on an empty cell, and brackets round a piece.
 */
static const struct {
    Colour ground;
    Sprite sign[2];
    Sprite left;
    Sprite right;
} MARK_LOOKS[MARK_COUNT] = {
    [MARK_TRAIL] = {COLOUR_LAST, {{"◦", "~"}}, {" ", " "}, {" ", " "}},
    [MARK_LAST] = {COLOUR_LAST, {{"◦", "~"}}, {"‹", "("}, {"›", ")"}},
    [MARK_DECISIVE] = {COLOUR_DECISIVE, {{"✦", "!"}}, {"✦", "!"}, {"✦", "!"}},
    [MARK_TARGET] = {COLOUR_TARGET, {{"⊙", "+"}}, {"▸", ">"}, {"◂", "<"}},
    [MARK_CHOSEN] = {COLOUR_CHOSEN, {{"▾", "v"}}, {"«", "{"}, {"»", "}"}},
};

Colour ground_colour(const CellView *cell)
{
    static const Colour GROUNDS[] = {[GROUND_WOOD] = COLOUR_WOOD,
                                     [GROUND_SEA] = COLOUR_SEA,
                                     [GROUND_SLATE] = COLOUR_SLATE,
                                     [GROUND_PRIZE] = COLOUR_PRIZE};
    if (cell->ground == GROUND_TINT)
        return hue_colour(cell->tint, SHADE_TINT);
    if (cell->ground == GROUND_NONE)
        return cell->piece.name ? COLOUR_WOOD_SHADED : COLOUR_KEEP;
    return (Colour)(GROUNDS[cell->ground] + cell->is_shaded);
}

static Colour sign_colour(const CellView *cell)
{
    if (cell->ground == GROUND_TINT)
        return hue_colour(cell->tint, SHADE_DIMMED);
    return cell->ground == GROUND_SLATE ? COLOUR_SLATE_SIGN : COLOUR_SIGN;
}

static Mark mark_of(const CellView *cell, const Marks *marks)
{
    return (Mark)max_int(marks->of[cell->id], cell->is_decisive ? MARK_DECISIVE : MARK_NONE);
}

static bool is_empty(const CellView *cell)
{
    return !cell->piece.name && cell->part_of == NO_CELL;
}

/* A chosen piece or a target is one cell, even of a large piece; other marks take in all of it. */
static Rect marked_box(const Layout *layout, const CellView *cell, Mark mark)
{
    return layout_box(layout, cell->x, cell->y, cell->piece.is_large && mark < MARK_TARGET);
}

static void paint_mark_ground(Canvas *canvas, const Layout *layout, const CellView *cell, Mark mark)
{
    Scale scale = layout->scale;
    int margin = (scale.pitch - scale.inner) % 2 ? 1 : (scale.pitch - scale.inner) / 2;
    Rect box = marked_box(layout, cell, mark);
    canvas_fill(canvas, (Rect){box.x - margin, box.y, box.width + 2 * margin, box.height},
                MARK_LOOKS[mark].ground);
}

static void paint_content(Canvas *canvas, const BoardView *view, const Layout *layout,
                          const CellView *cell, Mark mark)
{
    Rect box = layout_box(layout, cell->x, cell->y, cell->piece.is_large);
    Style faint = inked(sign_colour(cell));
    if (cell->piece.name)
        paint_piece(canvas, box, &cell->piece, view->seats[cell->piece.owner].hue,
                    layout->is_flipped);
    else if (!is_empty(cell))
        return;
    else if (mark != MARK_NONE)
        paint_sign(canvas, box, MARK_LOOKS[mark].sign, bold(COLOUR_MARK));
    else if (cell->sign)
        paint_sign(canvas, box, cell->sign, faint);
    else if (!canvas->caps.has_colour && cell->ground != GROUND_NONE)
        paint_sign(canvas, box, DOT_FIGURE, faint);
}

static void paint_beside(Canvas *canvas, Rect box, int line, Sprite left, Sprite right)
{
    canvas_write(canvas, box.x - 1, box.y + line, canvas_pick(canvas, left.unicode, left.ascii),
                 bold(COLOUR_MARK));
    canvas_write(canvas, box.x + box.width, box.y + line,
                 canvas_pick(canvas, right.unicode, right.ascii), bold(COLOUR_MARK));
}

static void paint_cursor(Canvas *canvas, Rect box)
{
    if (box.height == 1) {
        paint_beside(canvas, box, 0, (Sprite){"[", "["}, (Sprite){"]", "]"});
        return;
    }
    paint_beside(canvas, box, 0, (Sprite){"┏", "["}, (Sprite){"┓", "]"});
    paint_beside(canvas, box, box.height - 1, (Sprite){"┗", "["}, (Sprite){"┛", "]"});
}

static void paint_cells(Canvas *canvas, const BoardView *view, const Layout *layout,
                        const Marks *marks)
{
    const CellView *end = view->cells + view->cell_count;
    for (const CellView *cell = view->cells; cell < end; cell++)
        if (ground_colour(cell) != COLOUR_KEEP)
            canvas_fill(canvas, layout_ground(layout, cell->x, cell->y), ground_colour(cell));
    for (const CellView *cell = view->cells; cell < end; cell++)
        if (mark_of(cell, marks) != MARK_NONE)
            paint_mark_ground(canvas, layout, cell, mark_of(cell, marks));
    for (const CellView *cell = view->cells; cell < end; cell++)
        paint_content(canvas, view, layout, cell, mark_of(cell, marks));
    for (const CellView *cell = view->cells; cell < end; cell++) {
        Mark mark = mark_of(cell, marks);
        Rect box = marked_box(layout, cell, mark);
        if (mark > MARK_TRAIL && !is_empty(cell))
            paint_beside(canvas, box, (box.height - 1) / 2, MARK_LOOKS[mark].left,
                         MARK_LOOKS[mark].right);
    }
    const CellView *cursor = view_cell(view, marks->cursor);
    if (cursor)
        paint_cursor(canvas, layout_box(layout, cursor->x, cursor->y, false));
}

static void paint_label(Canvas *canvas, const Layout *layout, const Label *label,
                        const CellView *cursor)
{
    Rect extent = layout->extent;
    bool is_rank = label->kind == LABEL_RANK;
    int x = is_rank ? extent.x : label->at;
    int y = is_rank ? label->at : extent.y;
    if (!rect_contains(extent, x, y))
        return;
    bool is_pointed_at =
        cursor && label->kind != LABEL_HEADING && label->at == (is_rank ? cursor->y : cursor->x);
    Style style =
        is_pointed_at ? bold(COLOUR_ACCENT) : inked(label->is_faint ? COLOUR_FAINT : COLOUR_TEXT);
    Rect box = layout_box(layout, x, y, false);
    Rect window = layout->window;
    int columns = string_columns(label->text);
    int line = box.y + (box.height - 1) / 2;
    if (!is_rank)
        canvas_write(canvas, box.x + (box.width - 1) / 2 - (columns - 1) / 2,
                     label->kind == LABEL_FILE ? window.y + window.height : window.y - 1,
                     label->text, style);
    else if (rect_contains(window, window.x, line))
        canvas_write(canvas, window.x - 1 - columns, line, label->text, style);
}

static void paint_scroll_signs(Canvas *canvas, const Layout *layout)
{
    Rect window = layout->window;
    if (layout->scroll > 0)
        canvas_write(canvas, window.x - 1, window.y, canvas_pick(canvas, "▲", "^"),
                     bold(COLOUR_ACCENT));
    if (layout->scroll < layout->most_scroll)
        canvas_write(canvas, window.x - 1, window.y + window.height - 1,
                     canvas_pick(canvas, "▼", "v"), bold(COLOUR_ACCENT));
}

void paint_board(Canvas *canvas, const BoardView *view, const Layout *layout, const Marks *marks)
{
    Rect old = canvas_clip(canvas, layout->window);
    paint_cells(canvas, view, layout, marks);
    canvas->clip = old;
    const CellView *cursor = view_cell(view, marks->cursor);
    for (int i = 0; i < view->label_count; i++)
        paint_label(canvas, layout, &view->labels[i], cursor);
    paint_scroll_signs(canvas, layout);
}

void paint_game(Canvas *canvas, Rect area, const History *history)
{
    BoardView *view = view_of(history_rules(history), history_position(history));
    Marks marks = marks_none();
    marks_add_last_turn(&marks, history);
    Layout layout = layout_fit(view, area, false);
    layout_scroll(&layout, layout.most_scroll, NULL);
    paint_board(canvas, view, &layout, &marks);
    free(view);
}

bool paint_start(Canvas *canvas, Rect area, const Game *game, const Options *options)
{
    Rules *rules = rules_new(game, options);
    BoardView *view = view_of(rules, &rules->start);
    Layout layout = layout_fit(view, area, false);
    Marks marks = marks_none();
    bool fits = layout.frame.width <= area.width;
    if (fits)
        paint_board(canvas, view, &layout, &marks);
    free(view);
    rules_free(rules);
    return fits;
}

static int least_bare_height(const BoardView *view)
{
    /* Spokes on two lines are told from those of the next rank only by the shade of their tile. */
    int least_height = 1;
    for (int i = 0; i < view->cell_count; i++)
        if (view->cells[i].piece.spokes)
            least_height = 3;
    const Scale *smallest = view->scales;
    while (smallest[1].height >= least_height)
        smallest++;
    return layout_at_scale(view, *smallest, false).frame.height;
}

Scale scale_for_picture(const BoardView *view, Rect room, TermCaps caps)
{
    if (caps.is_bare)
        room.height = least_bare_height(view);
    return layout_fit(view, room, false).scale;
}

Canvas picture_of_view(const BoardView *view, const Marks *marks, Scale scale, bool is_flipped,
                       TermCaps caps)
{
    Layout layout = layout_at_scale(view, scale, is_flipped);
    Canvas canvas = canvas_new(layout.frame.width, layout.frame.height, caps);
    paint_board(&canvas, view, &layout, marks);
    return canvas;
}
