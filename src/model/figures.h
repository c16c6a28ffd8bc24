/* Pictures that suit more than one game. */
#pragma once

#include "model/view.h"

/* Pieces, for an odd width, with their letter in them. */
extern const Sprite DISK_FIGURE[];
extern const Sprite KNIGHT_FIGURE[];

/* Signs for empty cells. */
extern const Sprite DOT_FIGURE[];
extern const Sprite STAR_FIGURE[];
