#pragma once

#include "model/figure.h"

extern const Figure PAWN_FIGURE;
extern const Figure CHECKER_FIGURE;
extern const Figure CHUTE_FIGURE;
extern const Figure HOME_FIGURE;
