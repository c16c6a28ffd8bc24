/* Which move to try next. The sooner the best one comes, the less there is to search. */
#pragma once

#include "model/strategy.h"

enum { HISTORY_BITS = 16 };

/* What one thread has learnt about quiet moves, by hash: how often each has refuted, in general
 * and after the two moves before it. */
typedef struct {
    int16_t scores[1 << HISTORY_BITS];
} HistoryTable;

/* Where a move would be played. */
typedef struct {
    Seat mover;
    Move last;
    Move before_last;
    Move killer; /* refuted a sibling of this position */
} Context;

/* Adds history scores to the ranks of quiet moves. */
void rank_by_history(const HistoryTable *history_table, const Context *context,
                     Candidate *candidates, int count);

/* Rewards the last of `tried`, which refuted, and marks down the quiet moves before it. */
void learn_refutation(HistoryTable *history_table, const Context *context, const Candidate *tried,
                      int count, int depth);

/* Brings the highest rank to the front. */
void pick_best(Candidate *candidates, int count);

static inline bool is_forcing(Candidate candidate)
{
    return candidate.rank >= RANK_FORCING;
}

static inline bool is_hopeless(Candidate candidate)
{
    return candidate.rank <= RANK_HOPELESS;
}
