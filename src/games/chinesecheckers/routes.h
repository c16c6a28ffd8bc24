/* The shortest way home, if the other marbles stay where they are. */
#pragma once

#include "games/chinesecheckers/chinesecheckers.h"

enum { WIDEST_BEAM = 1 << 15 };

typedef struct {
    Move moves[MAX_LINE];
    int length;      /* 0 if none was found */
    bool exhaustive; /* the search left nothing out, so there is no shorter */
} WayHome;

/* Boards whose way home is known. A beam either adds to them, or ends at one. */
typedef struct Landmarks Landmarks;
struct Landmarks {
    void (*note)(Landmarks *landmarks, const Board *board, int moves_made);
    bool (*is_within)(const Landmarks *landmarks, uint64_t key, int moves);
    int most_moves; /* that the beam makes, whatever the length of the whole route */
};

typedef struct {
    const ChineseCheckersRules *checkers;
    const Board *board;
    Seat seat;
    int width;            /* the boards that are kept after each move */
    int longest;          /* in moves */
    Allowance *allowance; /* may be NULL */
    Landmarks *landmarks; /* may be NULL */
} RouteRequest;

/* If there is one, only shorter ones are looked for from then on. */
static inline void keep_route(WayHome route, WayHome *best, RouteRequest *request)
{
    if (route.length) {
        *best = route;
        request->longest = route.length - 1;
    }
}

/* A beam search, which keeps the boards with the best pace by `table`. */
WayHome chinesecheckers_beam(const RouteRequest *request, const PaceTable *table);

/* The same by the usual pace, and with no limit on its work. */
WayHome chinesecheckers_route(const ChineseCheckersRules *checkers, const Board *board, Seat seat,
                              int width, int longest);

/* For a game of one: two beams of its own width, one from each end. */
WayHome chinesecheckers_meet_halfway(RouteRequest request);

/* Widens the beam up to the request's width, which is at most WIDEST_BEAM, until a route is proved
 * the shortest or the allowance is spent. */
WayHome chinesecheckers_best_route(RouteRequest request);
