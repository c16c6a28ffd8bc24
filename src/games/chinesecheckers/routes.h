/* The shortest way home, if the other marbles stay where they are. */
#pragma once

#include "games/chinesecheckers/chinesecheckers.h"

enum { WIDEST_BEAM = 1 << 15 };

typedef struct {
    Move moves[MAX_LINE];
    int length;      /* 0 if none was found */
    bool exhaustive; /* the search left nothing out, so there is no shorter */
} WayHome;

typedef struct {
    const ChineseCheckersRules *checkers;
    const Board *board;
    Seat seat;
    int width;            /* the boards that are kept after each move */
    int longest;          /* in moves */
    Allowance *allowance; /* may be NULL */
} RouteRequest;

/* A beam search, which keeps the boards with the best pace by `table`. */
WayHome chinesecheckers_beam(const RouteRequest *request, const PaceTable *table);

/* The same by the usual pace, and with no limit on its work. */
WayHome chinesecheckers_route(const ChineseCheckersRules *checkers, const Board *board, Seat seat,
                              int width, int longest);

/* Widens the beam up to the request's width, which is at most WIDEST_BEAM, until a route is proved
 * the shortest or the allowance is spent. */
WayHome chinesecheckers_best_route(RouteRequest request);
