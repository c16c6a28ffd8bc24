/* Figures that suit more than one game. */
#pragma once

#include "model/figure.h"

/* Pieces, for an odd width, with their letter in them. */
extern const Figure DISK_FIGURE;
extern const Figure KNIGHT_FIGURE;

/* Signs for empty cells. */
extern const Figure DOT_FIGURE;
extern const Figure STAR_FIGURE;
