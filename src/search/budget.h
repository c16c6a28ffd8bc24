/* The time and nodes that one search may spend, shared by its threads. */
#pragma once

#include "search/limits.h"

typedef struct {
    Milliseconds start;
    Milliseconds enough; /* no deeper search is begun after this long */
    Milliseconds most;
    uint64_t most_nodes;
    SearchControl *control;
    _Atomic uint64_t nodes;
    atomic_bool spent;
} Budget;

void budget_start(Budget *budget, const Limits *limits, SearchControl *control);

/* Counts `nodes` more. False once the search must stop. */
bool budget_spend(Budget *budget, uint64_t nodes);

/* How many nodes a thread may search before it calls budget_spend() again. */
int budget_batch(const Budget *budget);

bool budget_allows_deeper(const Budget *budget);
Milliseconds budget_elapsed(const Budget *budget);
