/* What a bad move costs; see model/advice.h. */
#pragma once

#include "model/cost.h"

bool knightthrough_find_defeat(const Playout *playout, int turns, Cost *cost);
