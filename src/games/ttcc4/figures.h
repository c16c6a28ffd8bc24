#pragma once

#include "model/view.h"

extern const Sprite PAWN_FIGURE[];
extern const Sprite CHECKER_FIGURE[];
extern const Sprite CHUTE_FIGURE[];
extern const Sprite HOME_FIGURE[];
