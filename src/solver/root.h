/* Solving within a budget that proof_begin() has started. */
#pragma once

#include "solver/proof.h"

/* The legal moves, the most promising first, and equals in an order that the seed gives. */
void root_moves(const Solver *solver, const History *history, MoveList *list);

/* Solves the position as if `moves` were the only ones. `history` is played on and put back. */
Solution root_solve(Solver *solver, History *history, const Move *moves, int count);
