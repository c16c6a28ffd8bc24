#include "draw/svg_pen.h"

#include <math.h>

#include "base/unicode.h"

enum { OUTLINE_WIDTH = 6, ARROW_WIDTH = 7, ARROW_HEAD = 24 };

/* The colours of xterm's palette: sixteen named ones, a cube of six levels, and greys. */
static unsigned rgb_of(int number)
{
    static const unsigned LEVELS[] = {0, 95, 135, 175, 215, 255};
    enum { CUBE = 16, GREYS = 232 };
    if (number >= GREYS)
        return 0x010101 * (unsigned)(8 + 10 * (number - GREYS));
    if (number >= CUBE) {
        number -= CUBE;
        return LEVELS[number / 36] << 16 | LEVELS[number / 6 % 6] << 8 | LEVELS[number % 6];
    }
    unsigned level = number < 8 ? 205 : 255;
    return level * (unsigned)((number & 1) << 16 | (number & 2) << 7 | (number & 4) >> 2);
}

Rgb svg_rgb(const SvgPen *pen, Colour colour)
{
    Rgb rgb;
    format_into(rgb.text, sizeof rgb.text, "#%06x", rgb_of(max_int(0, pen->theme.of_256[colour])));
    return rgb;
}

void svg_add_escaped(SvgPen *pen, const char *string)
{
    while (*string) {
        uint32_t character = harmless_char(next_char(&string));
        if (character == '<' || character == '>' || character == '&')
            text_addf(&pen->text, "&#%u;", character);
        else
            /* XML has no way to hold these two. */
            text_add_char(&pen->text, character == 0xfffe || character == 0xffff ? '?' : character);
    }
}

void svg_write(SvgPen *pen, Spot at, Alignment alignment, int size, Style style, const char *string)
{
    text_addf(&pen->text, "<text x='%d' y='%d' font-size='%d' fill='%s'%s%s>", at.x,
              at.y + size * 36 / 100, size, svg_rgb(pen, style.ink).text,
              alignment == ALIGN_MIDDLE ? " text-anchor='middle'" : "",
              style.is_bold ? " font-weight='bold'" : "");
    svg_add_escaped(pen, string);
    text_add(&pen->text, "</text>\n");
}

void svg_circle(SvgPen *pen, Spot centre, int radius, Colour ink)
{
    text_addf(&pen->text, "<circle cx='%d' cy='%d' r='%d' fill='%s'/>\n", centre.x, centre.y,
              radius, svg_rgb(pen, ink).text);
}

void svg_line(SvgPen *pen, const Spot *spots, int count, int width, Colour ink)
{
    text_add(&pen->text, "<polyline points='");
    for (int i = 0; i < count; i++)
        text_addf(&pen->text, "%s%d,%d", i > 0 ? " " : "", spots[i].x, spots[i].y);
    text_addf(&pen->text, "' fill='none' stroke='%s' stroke-width='%d'/>\n", svg_rgb(pen, ink).text,
              width);
}

static Spot towards(Spot from, double angle, int length)
{
    return (Spot){from.x + (int)lround(length * cos(angle)),
                  from.y + (int)lround(length * sin(angle))};
}

void svg_arrow(SvgPen *pen, const Spot *spots, int count, Colour ink)
{
    Spot tip = spots[count - 1];
    double back = atan2(spots[count - 2].y - tip.y, spots[count - 2].x - tip.x);
    Spot head[] = {towards(tip, back - 0.5, ARROW_HEAD), tip, towards(tip, back + 0.5, ARROW_HEAD)};
    svg_line(pen, spots, count, ARROW_WIDTH, ink);
    svg_line(pen, head, COUNT_OF(head), ARROW_WIDTH, ink);
}

static void add_part(SvgPen *pen, const Part *part, Colour ink)
{
    const Point *points = part->points;
    if (part->kind == PART_POLYGON) {
        text_add(&pen->text, "<polygon points='");
        for (int i = 0; i < part->count; i++)
            text_addf(&pen->text, "%s%d,%d", i > 0 ? " " : "", points[i].x, points[i].y);
        text_add(&pen->text, "'");
    } else {
        text_addf(&pen->text, "<ellipse cx='%d' cy='%d' rx='%d' ry='%d'", points[0].x, points[0].y,
                  points[1].x, points[1].y);
    }
    text_addf(&pen->text, " fill='%s'/>", svg_rgb(pen, ink).text);
}

void svg_shape(SvgPen *pen, Spot centre, int side, const Part *shape, Style style, Colour outline)
{
    text_addf(&pen->text, "<g transform='translate(%d %d) scale(%d.%02d)'>", centre.x - side / 2,
              centre.y - side / 2, side / SHAPE_SIDE, side % SHAPE_SIDE);
    /* The outline goes under all the parts, so that it shows only round the whole. */
    if (outline != COLOUR_KEEP) {
        text_addf(&pen->text, "<g stroke='%s' stroke-width='%d'>", svg_rgb(pen, outline).text,
                  OUTLINE_WIDTH * SHAPE_SIDE / max_int(side, SHAPE_SIDE));
        for (const Part *part = shape; part->kind != PART_NONE; part++)
            add_part(pen, part, outline);
        text_add(&pen->text, "</g>");
    }
    for (const Part *part = shape; part->kind != PART_NONE; part++)
        add_part(pen, part, part->effect == ADD ? style.ink : style.ground);
    text_add(&pen->text, "</g>\n");
}
