/* Levels 1 to 3, which play by rules of thumb and do not search. */
#pragma once

#include "model/strategy.h"

Move habit_move(const Rules *rules, const Position *position, int level, uint64_t seed);
