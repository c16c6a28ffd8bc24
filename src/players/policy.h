/* Levels 1 to 3, which play by rules of thumb and do not search. */
#pragma once

#include "model/history.h"
#include "model/strategy.h"

/* One of the moves that the level's policy likes best. */
Move policy_move(const Rules *rules, const Position *position, int level, uint64_t seed);

/* The same, unless the game knows a way out of that policy's rut. */
Move policy_level_move(const History *history, int level, uint64_t seed);
