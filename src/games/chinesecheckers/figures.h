#pragma once

#include "model/view.h"

/* By team. Where a marble has no room for its digit, each team has a shape of its own. */
extern const Figure MARBLE_FIGURES[];

extern const Sprite HOLE_FIGURE[];
extern const Sprite CORNER_HOLE_FIGURE[];
