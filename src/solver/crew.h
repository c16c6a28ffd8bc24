/* More threads for one question. All search the same tree and share the table, and each keeps off
 * the branches that another is in for as long as it has others (ABDADA; Weill, 1996). */
#pragma once

#include "solver/proof.h"

Crew *crew_new(void);
void crew_free(Crew *crew);

/* Has the leader's helpers join its question, if they have not yet. */
void crew_join(Solver *leader);

/* Waits for them to leave it. Only then may the table grow, or the question change. */
void crew_dismiss(Solver *leader);

/* Passes the helpers' counts of nodes and entries on to the leader. False once they are dismissed.
 */
bool crew_report(Solver *solver);

/* Marks are hints: a lost one costs only some work done twice. */
void crew_mark(Crew *crew, uint64_t key);
void crew_unmark(Crew *crew, uint64_t key);
bool crew_is_in(const Crew *crew, uint64_t key);
