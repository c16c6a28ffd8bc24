/* Several principal variations from one search. */
#pragma once

#include "search/limits.h"

/* The best few moves, best first, each with an exact score and a line. Make it the first member of
 * a larger struct to give `on_depth` a context. */
typedef struct Ranking Ranking;
struct Ranking {
    Report *lines; /* the caller's, with room for `wanted` */
    int wanted;
    int count;                          /* fewer than `wanted` if the legal moves are */
    void (*on_depth)(Ranking *ranking); /* optional; on the search's thread */
};
