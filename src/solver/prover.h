/* The solver's part in a search at full strength. */
#pragma once

#include "search/search.h"

/* A search that first gives the solver the game's share of its budget. */
Search *search_with_solver(const Rules *rules, size_t table_bytes);

/* One run of such a search, with a table of its own: for a hint or a draw offer. */
Report search_once(const History *history, const Limits *limits, SearchControl *control);
