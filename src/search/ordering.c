#include "search/ordering.h"

enum { MOST_HISTORY_SCORE = 8192, HISTORY_SCORE_PER_RANK = 16, KILLER_RANK = 1000, VIEWS = 3 };

/* A move has one slot for each view of its context. */
typedef struct {
    uint32_t offset[VIEWS];
} Views;

static uint32_t hash_move(Move move)
{
    return move * UINT32_C(0x9e3779b1) >> (32 - HISTORY_BITS);
}

static Views views_of(const Context *context)
{
    return (Views){{hash_move(~(Move)context->mover), hash_move(context->last * 3 + 1),
                    hash_move(context->before_last * 5 + 2)}};
}

HOT void rank_by_history(const HistoryTable *history_table, const Context *context,
                         Candidate *candidates, int count)
{
    Views views = views_of(context);
    for (Candidate *next = candidates; next < candidates + count; next++) {
        if (is_forcing(*next) || is_hopeless(*next))
            continue;
        uint32_t slot = hash_move(next->move);
        int history_score = 0;
        for (int view = 0; view < VIEWS; view++)
            history_score += history_table->scores[slot ^ views.offset[view]];
        next->rank += history_score / HISTORY_SCORE_PER_RANK +
                      (next->move == context->killer ? KILLER_RANK : 0);
    }
}

void learn_refutation(HistoryTable *history_table, const Context *context, const Candidate *tried,
                      int count, int depth)
{
    Views views = views_of(context);
    int size = min_int(160 * depth, 1200);
    for (int i = 0; i < count; i++)
        for (int view = 0; view < VIEWS && !is_forcing(tried[i]); view++) {
            int16_t *history_score =
                &history_table->scores[hash_move(tried[i].move) ^ views.offset[view]];
            int change = i == count - 1 ? size : -size;
            *history_score =
                (int16_t)(*history_score + change - *history_score * size / MOST_HISTORY_SCORE);
        }
}

HOT void pick_best(Candidate *candidates, int count)
{
    /* The rank and the index as one number: a plain maximum has no branch to mispredict. */
    int64_t highest = INT64_MIN;
    for (int i = 0; i < count; i++) {
        int64_t entry = candidates[i].rank * (INT64_C(1) << 32) + (UINT16_MAX - i);
        highest = entry > highest ? entry : highest;
    }
    int best = UINT16_MAX - (int)(highest & UINT16_MAX);
    Candidate first = candidates[0];
    candidates[0] = candidates[best];
    candidates[best] = first;
}
