/* What the levels do not overlook, however little they search: a win or a loss in one turn. */
#pragma once

#include "solver/solver.h"

/* A move that wins in this turn, or NO_MOVE. */
Move winning_move(Solver *solver, const History *history);

/* `chosen`, unless it lets a rival win in one turn and another move would not. */
Move safe_move(Solver *solver, const History *history, Move chosen);
