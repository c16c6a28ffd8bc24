/* The one question that the solver's other files ask: does a seat win within so many turns? */
#pragma once

#include "solver/proof_cache.h"
#include "solver/solver.h"

/* A move that waits to be searched. */
typedef struct {
    Move move;
    int order;
    uint64_t key;
    int turns;
} Branch;

typedef struct {
    Position position;
    int turns;      /* that the attacker may still use, one that it has begun included */
    int moves_left; /* before the draw by length */
} ProofNode;

typedef struct {
    ProofNode root;
    Seat attacker;
    uint64_t salt;     /* tells its entries in the table from those of other questions */
    uint64_t *drawing; /* the keys of the positions that would be drawn by repetition */
    int drawing_count;
} Question;

typedef struct ThreadPool ThreadPool;

struct Solver {
    const Rules *rules;
    ProofAids aids;
    ProofTable table;

    /* The budget of the call in progress. */
    Limits limits;
    SearchControl *control;
    Milliseconds began;
    uint64_t nodes;
    uint64_t next_check;
    Milliseconds time_left; /* at the last check */
    bool stopped;

    /* Set whenever a "no" might have been a "yes" with more turns. */
    bool met_horizon;

    Question question;
    uint64_t nodes_before_question;

    ThreadPool *pool;        /* NULL until more than one thread is allowed */
    bool is_shared;          /* whether other threads are at work on the question */
    uint64_t reported_nodes; /* of a helper */

    Branch *branches; /* a stack, shared by all the positions on the line being searched */
    int branch_count;
    int branch_capacity;
};

static inline bool is_attacking(const Solver *solver, const Position *position)
{
    return seat_in(solver->rules->teams[solver->question.attacker], position->mover);
}

/* 1 if the move between two positions ends a turn of the attacker's, or else 0. */
static inline int turns_used(const Solver *solver, const Position *before, const Position *after)
{
    return is_attacking(solver, before) &&
           (after->seat != before->seat || solver->rules->seat_count == 1) && !after->over;
}

/* Starts the budget that the questions which follow will share. `control` may be NULL. */
void proof_begin(Solver *solver, const Limits *limits, SearchControl *control);

/* No fewer than the turns that `seat` has before the game must end. */
int proof_turns_left(const Solver *solver, const History *history, Seat seat);

/* As solver_wins_within(), from that budget. */
Answer proof_ask(Solver *solver, const History *history, Seat attacker, int turns);

/* The same question, counted from before `move`, which is played and taken back. */
Answer proof_ask_after(Solver *solver, History *history, Move move, Seat attacker, int turns);

/* Searches the tree of the solver's question. Unknown only if it is stopped. */
Answer proof_search(Solver *solver);

/* How good `position` looks for `seat`. A guess, for ordering moves. */
int proof_order_score(const Solver *solver, const Position *position, Seat seat);
