/* How good a position is for one side. In every game 0 is level, 100 is a clear small advantage
 * (about 60% of the points), 300 a large one (about 77%), and 1000 all but a win. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

enum {
    SCORE_ALL_BUT_WON = 1000,
    MAX_ESTIMATE = 20000, /* no evaluation goes beyond this, either way */
    SCORE_PROVED = 29000, /* beyond this, a score counts the moves to a forced end */
    SCORE_WIN = 30000,
    SCORE_INFINITE = 31000,
    SCORE_SCALE = 250 /* the score at which the odds of winning are e to 1 */
};

/* `moves` counts those of every seat, the last included. */
static inline int win_in(int moves)
{
    return SCORE_WIN - moves;
}

static inline int loss_in(int moves)
{
    return -win_in(moves);
}

static inline bool score_is_win(int score)
{
    return score > SCORE_PROVED;
}

static inline bool score_is_loss(int score)
{
    return score < -SCORE_PROVED;
}

static inline bool score_is_proved(int score)
{
    return abs(score) > SCORE_PROVED;
}

/* For a proved score: the moves, by all seats together, until the game ends. */
static inline int moves_to_end(int score)
{
    return SCORE_WIN - abs(score);
}

/* The share of the points, from 0 to 1, that a score promises. */
static inline double expected_share(double score)
{
    return 1 / (1 + exp(-score / SCORE_SCALE));
}
