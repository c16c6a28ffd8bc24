/* What a bad move costs; see model/advice.h. */
#pragma once

#include "model/cost.h"

bool ttcc4_find_cost(const Comparison *comparison, Cost *cost);
bool ttcc4_find_defeat(const Playout *playout, int turns, Cost *cost);
