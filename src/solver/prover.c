#include "solver/prover.h"

#include <stdlib.h>

#include "base/memory.h"
#include "model/strategy.h"
#include "solver/solver.h"

/* Small enough to sit beside the search's own table; short enough for an endless analysis. */
enum { TABLE_MEGABYTES = 16, LONGEST_TURN = 60000 };

typedef struct {
    Prover prover;
    Solver *solver; /* made when first needed */
} SolverProver;

/* A small budget of nodes is meant to miss things, and a depth asks for the search itself. */
static bool wants_solver(const Strategy *strategy, const Limits *limits)
{
    const ProofAids *aids = strategy->proof_aids;
    if (!aids || !aids->share || limits->depth)
        return false;
    return !limits->nodes ||
           limits->nodes > (aids->beyond_nodes ? aids->beyond_nodes : strategy->budgets.master);
}

/* A score counts moves, and a turn of several is taken for one. */
static int score_of(const Solution *solution, const History *history)
{
    const Position *position = history_position(history);
    int seats = history_rules(history)->seat_count;
    if (solution->value == VALUE_UNKNOWN)
        return history_rules(history)->strategy->evaluate(history_rules(history), position,
                                                          position->mover);
    if (solution->value == VALUE_DRAW)
        return 0;
    return solution->value == VALUE_WIN ? win_in(max_int((solution->turns - 1) * seats + 1, 1))
                                        : loss_in(max_int(solution->turns * seats, 1));
}

static bool settle(Prover *prover, const History *history, const Limits *limits, Budget *budget,
                   Report *report)
{
    Solver **solver = &((SolverProver *)prover)->solver;
    const Rules *rules = history_rules(history);
    const ProofAids *aids = rules->strategy->proof_aids;
    if (!wants_solver(rules->strategy, limits))
        return false;
    if (!*solver)
        *solver = solver_new(rules, TABLE_MEGABYTES);

    Milliseconds time = budget->most < budget->enough ? budget->most : budget->enough;
    Limits share = {.nodes = (limits->nodes + 99) / 100 * aids->share,
                    .threads = limits->threads,
                    .seed = limits->seed};
    if (time <= LONGEST_TURN || !share.nodes)
        share.time = 1 + (time < LONGEST_TURN ? time : LONGEST_TURN) * aids->share / 100;
    Solution solution = solver_choose(*solver, history, &share, budget->control);
    budget_spend(budget, solution.nodes);
    if (solution.value == VALUE_UNKNOWN && aids->share < 100)
        return false;
    *report = (Report){.depth = max_int(solution.turns * rules->seat_count, 1),
                       .score = score_of(&solution, history),
                       .line = {solution.move},
                       .line_length = 1};
    return true;
}

static void free_prover(Prover *prover)
{
    solver_free(((SolverProver *)prover)->solver);
    free(prover);
}

Search *search_with_solver(const Rules *rules, size_t table_bytes)
{
    SolverProver *prover = allocate(1, sizeof *prover);
    prover->prover = (Prover){settle, free_prover};
    return search_new(rules, table_bytes, &prover->prover);
}

Report search_once(const History *history, const Limits *limits, SearchControl *control)
{
    Search *search = search_with_solver(history_rules(history), table_bytes_for(limits));
    Report report = search_run(search, history, limits, control);
    search_free(search);
    return report;
}
