#include "draw/spokes.h"

#include "base/bits.h"
#include "model/compass.h"

static const char *const STROKES[DIRECTION_COUNT] = {"┃", "╱", "━", "╲", "┃", "╱", "━", "╲"};
static const char *const ASCII_STROKES[DIRECTION_COUNT] = {"|", "/", "-", "\\",
                                                           "|", "/", "-", "\\"};

static void paint_stroke(Canvas *canvas, int x, int y, Direction direction, Style style)
{
    canvas_write(canvas, x, y, canvas_pick(canvas, STROKES[direction], ASCII_STROKES[direction]),
                 style);
}

/* With no middle line, east and west lie along the foot of the upper one, and the letter stands as
 * near to the hub as the spokes allow:
 *
 *     _\|/_      |     __|__
 *     b/|\       b       b
 */
static void paint_in_two_lines(Canvas *canvas, Rect box, const Piece *piece, Style style)
{
    int middle = box.x + box.width / 2;
    const char *level = canvas_pick(canvas, "▁▁", "__");
    if (has_bit(piece->spokes, WEST))
        canvas_write(canvas, middle - 2, box.y, level, style);
    if (has_bit(piece->spokes, EAST))
        canvas_write(canvas, middle + 1, box.y, level, style);
    FOR_EACH_BIT (direction, piece->spokes & ~(bit(EAST) | bit(WEST)))
        paint_stroke(canvas, middle + file_step(direction), box.y + (rank_step(direction) < 0),
                     direction, style);

    bool north = has_bit(piece->spokes, NORTH);
    bool south = has_bit(piece->spokes, SOUTH);
    bool leans_down = south || (!north && piece->spokes & (bit(SOUTH_EAST) | bit(SOUTH_WEST)));
    canvas_put(canvas, north && south ? box.x : middle, box.y + (north || !leans_down),
               (uint32_t)piece->letter, style);
    if (piece->is_chief)
        canvas_write(canvas, box.x + box.width - 1, box.y + 1, canvas_pick(canvas, "✦", "*"),
                     style);
}

static void paint_around_letter(Canvas *canvas, Rect box, const Piece *piece, Style style)
{
    int x = box.x + box.width / 2;
    int y = box.y + (box.height - 1) / 2;
    FOR_EACH_BIT (direction, piece->spokes) {
        int reach = rank_step(direction) == 0 ? box.width / 2 : (box.height - 1) / 2;
        for (int i = 1; i <= reach; i++)
            paint_stroke(canvas, x + i * file_step(direction), y - i * rank_step(direction),
                         direction, style);
    }
    canvas_put(canvas, x, y, (uint32_t)piece->letter, style);
    if (piece->is_chief)
        canvas_write(canvas, box.x + box.width - 1, y + (box.height - 1) / 2,
                     canvas_pick(canvas, "✦", "*"), style);
}

void paint_spokes(Canvas *canvas, Rect box, const Piece *piece, Hue hue)
{
    /* A spare line stays as a gap between the tiles; without one, their shades alternate. */
    bool has_gap = box.height > 2 && box.height % 2 == 0;
    box.height -= has_gap;
    Style style = on_hue(hue);
    if (wrap_int(box.y, 2 * box.height) >= box.height && !has_gap)
        style.ground = hue_colour(hue, SHADE_SHADED);
    canvas_fill(canvas, box, style.ground);
    if (box.height == 2)
        paint_in_two_lines(canvas, box, piece, style);
    else
        paint_around_letter(canvas, box, piece, style);
    if (!has_gap)
        canvas_edge(canvas, (Rect){box.x, box.y + box.height - 1, box.width, 1}, style.ink);
}
