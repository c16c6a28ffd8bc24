/* A shape made of block characters, at any size. */
#pragma once

#include "draw/canvas.h"

/* As large as fits, in the middle of `box`. A character is taken to be twice as tall as wide. */
void paint_shape(Canvas *canvas, Rect box, const Part *shape, Colour ink);

/* The line of `box` on which a shape's `y` falls. */
int shape_line(Rect box, int y);
