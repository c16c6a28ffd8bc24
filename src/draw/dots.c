#include "draw/dots.h"

#include <stdlib.h>

enum { NO_DOTS = 0x2800, ALL_DOTS = 0x28ff };

void paint_dot(Canvas *canvas, int x, int y, Colour ink)
{
    static const uint8_t DOTS[DOTS_DOWN][DOTS_ACROSS] = {
        {0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    int column = x / DOTS_ACROSS;
    int line = y / DOTS_DOWN;
    if (x < 0 || y < 0 || !rect_contains(canvas->clip, column, line))
        return;
    const Glyph *old = canvas_glyph(canvas, column, line);
    bool has_dots = old->character >= NO_DOTS && old->character <= ALL_DOTS;
    canvas_put(canvas, column, line,
               (has_dots ? old->character : NO_DOTS) | DOTS[y % DOTS_DOWN][x % DOTS_ACROSS],
               inked(has_dots && old->style.ink != ink ? COLOUR_MARK : ink));
}

/* `step` of `steps` along the way, to the nearest whole. */
static int along(int start, int end, int step, int steps)
{
    return start + (2 * (end - start) * step + sign_of(end - start) * steps) / (2 * steps);
}

void paint_dotted_line(Canvas *canvas, Rect from, Rect to, Colour ink)
{
    int across = canvas->caps.has_braille ? DOTS_ACROSS : 1;
    int down = canvas->caps.has_braille ? DOTS_DOWN : 1;
    int x0 = from.x * across + (from.width * across - 1) / 2;
    int y0 = from.y * down + (from.height * down - 1) / 2;
    int x1 = to.x * across + (to.width * across - 1) / 2;
    int y1 = to.y * down + (to.height * down - 1) / 2;
    int steps = max_int(abs(x1 - x0), abs(y1 - y0));
    for (int step = 1; step < steps; step++) {
        int x = along(x0, x1, step, steps);
        int y = along(y0, y1, step, steps);
        if (canvas->caps.has_braille)
            paint_dot(canvas, x, y, ink);
        else
            canvas_write(canvas, x, y, canvas_pick(canvas, "∙", ":"), bold(ink));
    }
}
