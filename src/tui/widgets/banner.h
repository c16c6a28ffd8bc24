/* The top of the main menu: the name, and a piece from each game. */
#pragma once

#include "draw/canvas.h"

/* The lines that the banner takes, of the `spare` that there are. */
int banner_height(int spare);

void paint_banner(Canvas *canvas, Rect area);
