/* Lines finer than a character, in Braille dots: two across and four down in each. */
#pragma once

#include "draw/canvas.h"

enum { DOTS_ACROSS = 2, DOTS_DOWN = 4 };

/* `x` and `y` count dots. A character that holds dots of two inks takes that of the marks. */
void paint_dot(Canvas *canvas, int x, int y, Colour ink);

/* From the middle of one box to that of another. Without Braille, a dot in each character. */
void paint_dotted_line(Canvas *canvas, Rect from, Rect to, Colour ink);
