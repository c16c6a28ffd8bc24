/* Levels 1 to 3, which play by rules of thumb and do not search. */
#pragma once

#include "model/history.h"
#include "model/strategy.h"

/* One of the moves that the level's policy likes best. */
Move policy_move(const Rules *rules, const Position *position, int level, uint64_t seed);

/* The same, but level 3 keeps out of ruts: it breaks ties away from repetition, and takes any way
 * out that the game knows. */
Move policy_level_move(const History *history, int level, uint64_t seed);
