/* What an army does once it no longer needs to mind the others, or is in a crowd. */
#pragma once

#include "games/chinesecheckers/chinesecheckers.h"

/* The first move of a route round the squatters, or NO_MOVE. */
Move chinesecheckers_way_round(const Rules *rules, const Position *position);

bool chinesecheckers_advise(const Rules *rules, const Position *position, Allowance *allowance,
                            Advice *advice);
