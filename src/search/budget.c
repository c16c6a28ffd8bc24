#include "search/budget.h"

enum { BATCH_NODES = 512, MOVES_TO_PLAN_FOR = 25, CLOCK_RESERVE = 30 };

#define NO_TIME_LIMIT INT64_MAX

static Milliseconds shorter(Milliseconds a, Milliseconds b)
{
    return a < b ? a : b;
}

/* A share of the clock, which one depth may overrun, but never so far as to endanger the game. */
static void plan_clock(Budget *budget, const Limits *limits)
{
    Milliseconds usable = limits->clock - shorter(CLOCK_RESERVE, limits->clock / 2);
    Milliseconds share = usable / MOVES_TO_PLAN_FOR + limits->increment / 4 * 3;
    budget->most = shorter(budget->most, shorter(2 * share, usable / 2));
    budget->enough = shorter(budget->most, share / 3 * 2);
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
