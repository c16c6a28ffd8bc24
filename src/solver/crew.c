#include "solver/crew.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/threads.h"

enum { MARK_SLOTS = 1 << 13 };

/* The padding keeps two threads from writing to one cache line. */
typedef struct {
    Solver solver;
    pthread_t thread;
    char padding[CACHE_LINE];
} Helper;

struct Crew {
    const Solver *leader;
    Helper *helpers;
    int count;
    int working;
    atomic_bool dismissed;
    _Atomic uint64_t nodes; /* these two are the helpers', until the leader takes them over */
    atomic_size_t entries;
    _Atomic uint64_t marks[MARK_SLOTS];
};

static void *help(void *subject)
{
    Solver *helper = subject;
    proof_search(helper);
    crew_report(helper);
    return NULL;
}

/* It gets the question and the table, but neither a budget nor leave to enlarge the table. */
static void brief(Solver *helper, const Solver *leader)
{
    *helper = (Solver){.rules = leader->rules,
                       .aids = leader->aids,
                       .table = leader->table,
                       .crew = leader->crew,
                       .is_shared = true,
                       .question = leader->question,
                       .branches = helper->branches,
                       .branch_capacity = helper->branch_capacity};
    helper->table.most = helper->table.count;
    helper->table.filled = 0;
}

void crew_join(Solver *leader)
{
    if (leader->is_shared)
        return;
    Crew *crew = leader->crew;
    crew->leader = leader;
    crew->dismissed = false;
    if (!crew->helpers) {
        crew->count = min_int(leader->limits.threads, MAX_THREADS) - 1;
        crew->helpers = allocate(crew->count, sizeof *crew->helpers);
    }
    leader->is_shared = true;
    for (; crew->working < min_int(crew->count, leader->limits.threads - 1); crew->working++) {
        Helper *helper = &crew->helpers[crew->working];
        brief(&helper->solver, leader);
        if (!thread_start(&helper->thread, help, &helper->solver))
            break;
    }
}

void crew_dismiss(Solver *leader)
{
    if (!leader->is_shared)
        return;
    Crew *crew = leader->crew;
    crew->dismissed = true;
    while (crew->working > 0)
        pthread_join(crew->helpers[--crew->working].thread, NULL);
    crew_report(leader);
    leader->is_shared = false;
}

Crew *crew_new(void)
{
    return allocate(1, sizeof(Crew));
}

void crew_free(Crew *crew)
{
    if (!crew)
        return;
    for (int i = 0; i < crew->count; i++)
        free(crew->helpers[i].solver.branches);
    free(crew->helpers);
    free(crew);
}

bool crew_report(Solver *solver)
{
    Crew *crew = solver->crew;
    if (solver == crew->leader) {
        solver->nodes += atomic_exchange(&crew->nodes, 0);
        solver->table.filled += atomic_exchange(&crew->entries, 0);
    } else {
        crew->nodes += solver->nodes - solver->reported_nodes;
        crew->entries += solver->table.filled;
        solver->reported_nodes = solver->nodes;
        solver->table.filled = 0;
    }
    return !crew->dismissed;
}

void crew_mark(Crew *crew, uint64_t key)
{
    atomic_store_explicit(&crew->marks[key % MARK_SLOTS], key, memory_order_relaxed);
}

void crew_unmark(Crew *crew, uint64_t key)
{
    atomic_store_explicit(&crew->marks[key % MARK_SLOTS], 0, memory_order_relaxed);
}

bool crew_is_in(const Crew *crew, uint64_t key)
{
    return atomic_load_explicit(&crew->marks[key % MARK_SLOTS], memory_order_relaxed) == key;
}
