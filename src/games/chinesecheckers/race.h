/* The shortest way home, for an army that no longer needs to mind the others. */
#pragma once

#include "games/chinesecheckers/chinesecheckers.h"

typedef struct {
    Move moves[MAX_LINE];
    int length;      /* 0 if none was found */
    bool exhaustive; /* the search left nothing out, so there is no shorter */
} WayHome;

/* A route of at most `longest` moves, if the other marbles stay where they are. It is a beam
 * search: after each move it keeps the `width` boards with the best pace. `allowance` may be NULL.
 */
WayHome chinesecheckers_route(const ChineseCheckersRules *checkers, const Board *board, Seat seat,
                              int width, int longest, Allowance *allowance);

/* The first move of a route round the squatters, or NO_MOVE. */
Move chinesecheckers_way_round(const Rules *rules, const Position *position);

bool chinesecheckers_advise(const Rules *rules, const Position *position, Allowance *allowance,
                            Advice *advice);
