/* The solver's part in a search at full strength. */
#pragma once

#include "search/budget.h"
#include "search/solver.h"

/* Gives the solver the game's share of `budget`, making `*solver` if there is none yet. If it
 * proves the position's value, or had the whole budget, this fills in `report` and returns true. */
bool solver_take_turn(Solver **solver, const History *history, const Limits *limits, Budget *budget,
                      Report *report);
