/* The elements of an SVG picture. A cell is SHAPE_SIDE units wide, and all numbers are whole, so
 * that no locale can put a comma in one. */
#pragma once

#include "base/text.h"
#include "draw/theme.h"

typedef struct {
    Text text;
    Theme theme;
} SvgPen;

typedef struct {
    int x;
    int y;
} Spot;

typedef struct {
    char text[8];
} Rgb;

Rgb svg_rgb(const SvgPen *pen, Colour colour);

/* Text of any origin, as character data. */
void svg_add_escaped(SvgPen *pen, const char *string);

typedef enum { ALIGN_START, ALIGN_MIDDLE } Alignment;

/* `at` is halfway up the letters. */
void svg_write(SvgPen *pen, Spot at, Alignment alignment, int size, Style style,
               const char *string);

void svg_circle(SvgPen *pen, Spot centre, int radius, Colour ink);

/* A round-ended line through `spots`. An arrow has a head at the last. */
void svg_line(SvgPen *pen, const Spot *spots, int count, int width, Colour ink);
void svg_arrow(SvgPen *pen, const Spot *spots, int count, Colour ink);

/* A shape in a square of `side`. What is cut from it shows the style's ground. `outline` may be
 * COLOUR_KEEP, for none. */
void svg_shape(SvgPen *pen, Spot centre, int side, const Part *shape, Style style, Colour outline);
