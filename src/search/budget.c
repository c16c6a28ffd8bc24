#include "search/budget.h"

enum {
    BATCH_NODES = 512,
    MOVES_TO_PLAN_FOR = 25,
    CLOCK_RESERVE = 30,
    MOVE_OVERHEAD = 20 /* what a move may cost beside its search, on a busy machine */
};

#define NO_TIME_LIMIT INT64_MAX

static Milliseconds shorter(Milliseconds a, Milliseconds b)
{
    return a < b ? a : b;
}

/* A share of the clock, which one depth may overrun. The overhead of every move that may remain is
 * set aside; once no more than that is left, a move gets a third of its part. */
static void plan_clock(Budget *budget, const Limits *limits)
{
    int moves = limits->moves_to_go ? limits->moves_to_go : MOVES_TO_PLAN_FOR;
    Milliseconds left = limits->clock - shorter(CLOCK_RESERVE, limits->clock / 2);
    Milliseconds overhead = MOVE_OVERHEAD - shorter(limits->increment, MOVE_OVERHEAD);
    Milliseconds spare = left - shorter(left, overhead * moves);
    Milliseconds share = spare / min_int(moves + 1, MOVES_TO_PLAN_FOR) + limits->increment / 4 * 3;
    Milliseconds most = shorter(2 * share, spare / 2);
    Milliseconds pittance = left / moves / 3;
    budget->most = shorter(budget->most, most > pittance ? most : pittance);
    budget->enough = shorter(budget->most, share > pittance ? share / 3 * 2 : pittance);
}

void budget_start(Budget *budget, const Limits *limits, SearchControl *control)
{
    *budget = (Budget){.start = clock_now(),
                       .enough = NO_TIME_LIMIT,
                       .most = limits->time ? limits->time : NO_TIME_LIMIT,
                       .most_nodes = limits->nodes ? limits->nodes : UINT64_MAX,
                       .control = control};
    if (limits->clock)
        plan_clock(budget, limits);
}

Milliseconds budget_elapsed(const Budget *budget)
{
    return clock_now() - budget->start;
}

static int percent_of(double part, double whole)
{
    return part >= whole ? 100 : (int)(100 * part / whole);
}

bool budget_spend(Budget *budget, uint64_t nodes)
{
    nodes += atomic_fetch_add_explicit(&budget->nodes, nodes, memory_order_relaxed);
    Milliseconds elapsed = budget_elapsed(budget);
    SearchControl *control = budget->control;
    if (control)
        atomic_store_explicit(&control->percent,
                              max_int(percent_of((double)nodes, (double)budget->most_nodes),
                                      percent_of((double)elapsed, (double)budget->most)),
                              memory_order_relaxed);
    if (nodes >= budget->most_nodes || elapsed >= budget->most || (control && control->stop))
        budget->spent = true;
    return !budget->spent;
}

int budget_batch(const Budget *budget)
{
    uint64_t nodes = atomic_load_explicit(&budget->nodes, memory_order_relaxed);
    uint64_t left = nodes < budget->most_nodes ? budget->most_nodes - nodes : 1;
    return left < BATCH_NODES ? (int)left : BATCH_NODES;
}

bool budget_allows_deeper(const Budget *budget)
{
    return !budget->spent && budget_elapsed(budget) < budget->enough;
}
