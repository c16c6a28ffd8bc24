/* What a bad move costs; see model/advice.h. */
#pragma once

#include "model/cost.h"

bool takojudo_find_cost(const Comparison *comparison, Cost *cost);
