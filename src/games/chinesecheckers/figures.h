/* A marble bears its seat's number, or where that would hide its shape, a sign of its own. */
#pragma once

#include "model/figure.h"
#include "model/position.h"

extern const Figure MARBLE_FIGURES[MAX_SEATS];
extern const Figure HOLE_FIGURE;
