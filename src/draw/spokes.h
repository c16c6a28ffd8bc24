/* A piece that is a tile with lines radiating from its middle. */
#pragma once

#include "draw/canvas.h"

/* `box` is at least five columns by two lines. */
void paint_spokes(Canvas *canvas, Rect box, const Piece *piece, Hue hue);
