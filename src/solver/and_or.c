/* A depth-first search of the AND/OR tree, with nothing pruned on a guess.
 *
 * The fastest win never visits a position twice, so the only repetitions that matter are of
 * positions that the game has already seen twice. Those are fixed before the search begins, which
 * makes an answer independent of the path to it, and safe to keep in the table. */
#include "solver/proof.h"

#include <limits.h>

#include "base/memory.h"
#include "base/random.h"
#include "solver/thread_pool.h"

enum {
    NODES_BETWEEN_CHECKS = 256,
    NODES_ALONE = 2000,     /* a shorter question is over before a thread could start */
    FEWEST_SHARED_TURNS = 3 /* and a shorter branch, before another thread could get there */
};

/* A position on the line that is being searched. */
typedef struct Frame Frame;
struct Frame {
    Frame *parent;
    uint64_t key;
    int turns;
    bool is_needless; /* another thread has settled it, or a position that leads to it */
    Answer answer;    /* in the first case */
};

static void check_time(Solver *solver)
{
    Milliseconds time = solver->limits.time;
    solver->time_left = time ? time - (clock_now() - solver->began) : INT64_MAX;
}

static void check_budget(Solver *solver)
{
    const Limits *limits = &solver->limits;
    solver->next_check = solver->nodes + NODES_BETWEEN_CHECKS;
    check_time(solver);
    solver->stopped |= (limits->nodes && solver->nodes >= limits->nodes) ||
                       solver->time_left <= 0 ||
                       (solver->control && atomic_load(&solver->control->stop));
}

int proof_order_score(const Solver *solver, const Position *position, Seat seat)
{
    return solver->aids.order_score(solver->rules, position, seat);
}

static void advance(const Solver *solver, const ProofNode *node, Move move, ProofNode *child)
{
    solver->aids.apply(solver->rules, &node->position, move, &child->position);
    if (solver->rules->races_for_places)
        award_place(solver->rules, &node->position, &child->position);
    child->turns = node->turns - turns_used(solver, &node->position, &child->position);
    child->moves_left = node->moves_left - 1;
}

static bool draws_by_repetition(const Solver *solver, const Position *position)
{
    uint64_t key = solver->question.drawing_count ? position_key(solver->rules, position) : 0;
    for (int i = 0; i < solver->question.drawing_count; i++)
        if (solver->question.drawing[i] == key)
            return true;
    return false;
}

static bool is_limit_in_reach(const Solver *solver, const ProofNode *node)
{
    return node->moves_left <= (node->turns + 1) * solver->rules->seat_count;
}

/* A game's quick answers know nothing of a win by default. */
static bool may_win_by_default(const Solver *solver, const ProofNode *node)
{
    return solver->rules->mechanics->stays_home &&
           (is_limit_in_reach(solver, node) ||
            (solver->question.drawing_count > 0 && sides_at_home(solver->rules, &node->position)));
}

static uint64_t key_of(const Solver *solver, const ProofNode *node)
{
    if (solver->aids.key_without_clock)
        return solver->aids.key_without_clock(&node->position, solver->question.attacker);
    return position_key(solver->rules, &node->position) ^ solver->question.salt ^
           (is_limit_in_reach(solver, node) ? scramble(~(uint64_t)node->moves_left) : 0);
}

/* The answer for an unfinished game, where it needs no search. */
static Answer quick_answer(Solver *solver, const ProofNode *node)
{
    Answer answer = ANSWER_UNKNOWN;
    if (node->turns == 0 && is_attacking(solver, &node->position))
        answer = ANSWER_NO;
    else if (solver->aids.quick_answer && !may_win_by_default(solver, node))
        answer = solver->aids.quick_answer(solver->rules, &node->position,
                                           solver->question.attacker, node->turns);
    solver->met_horizon |= answer == ANSWER_NO;
    return answer;
}

static Answer static_answer(Solver *solver, const ProofNode *node)
{
    if (node->position.over)
        return answer_if(seat_in(node->position.winners, solver->question.attacker));
    if (node->moves_left == 0 || draws_by_repetition(solver, &node->position))
        return answer_if(
            seat_in(winners_by_default(solver->rules, &node->position), solver->question.attacker));
    return quick_answer(solver, node);
}

static Answer answer_from(Solver *solver, WinBounds bounds, int turns)
{
    if (turns >= bounds.at_least)
        return turns >= bounds.at_most ? ANSWER_YES : ANSWER_UNKNOWN;
    solver->met_horizon = true;
    return ANSWER_NO;
}

static void make_room(Solver *solver)
{
    if (solver->branch_count + MAX_MOVES <= solver->branch_capacity)
        return;
    solver->branch_capacity = 2 * solver->branch_capacity + MAX_MOVES;
    solver->branches = reallocate(solver->branches, solver->branch_capacity, sizeof(Branch));
}

/* Pushes the moves that need a search. True as soon as one plainly gives the mover what it wants.
 * Kept out of line, so that its list is not on the stack at every ply. */
__attribute__((noinline)) static bool push_branches(Solver *solver, const ProofNode *node,
                                                    Answer wanted)
{
    Move moves[MAX_MOVES];
    int count = solver->rules->mechanics->generate(solver->rules, &node->position, moves);
    bool skips_pass = wanted == ANSWER_YES && solver->aids.free_passes && count > 1;
    make_room(solver);
    for (int i = 0; i < count; i++) {
        if (skips_pass && moves[i] == PASS)
            continue;
        ProofNode child;
        advance(solver, node, moves[i], &child);
        solver->nodes++;
        Answer answer = static_answer(solver, &child);
        if (answer == wanted)
            return true;
        if (answer != ANSWER_UNKNOWN)
            continue;
        uint64_t key = key_of(solver, &child);
        proof_table_prefetch(&solver->table, key);
        int order_score = proof_order_score(solver, &child.position, solver->question.attacker);
        solver->branches[solver->branch_count++] =
            (Branch){moves[i], wanted == ANSWER_YES ? order_score : -order_score, key, child.turns};
    }
    return false;
}

/* Drops the branches that the table has settled. True if it settles one as the mover wants. */
static bool drop_settled_branches(Solver *solver, int first, Answer wanted)
{
    int kept = first;
    for (int i = first; i < solver->branch_count; i++) {
        Branch branch = solver->branches[i];
        WinBounds bounds = proof_table_find(&solver->table, branch.key);
        Answer answer = answer_from(solver, bounds, branch.turns);
        if (answer == wanted)
            return true;
        if (answer == ANSWER_UNKNOWN)
            solver->branches[kept++] = branch;
    }
    solver->branch_count = kept;
    return false;
}

static bool is_marked(const Solver *solver, int turns)
{
    return solver->pool && turns >= FEWEST_SHARED_TURNS;
}

/* A branch that another thread is in is left until last, if `defers_busy`. */
static Branch pop_best_branch(Solver *solver, int first, bool defers_busy)
{
    Branch *branches = solver->branches;
    for (;;) {
        int best = first;
        for (int i = first + 1; i < solver->branch_count; i++)
            if (branches[i].order > branches[best].order)
                best = i;
        Branch branch = branches[best];
        if (defers_busy && branch.order > INT_MIN && thread_pool_is_in(solver->pool, branch.key)) {
            branches[best].order = INT_MIN;
            continue;
        }
        branches[best] = branches[--solver->branch_count];
        return branch;
    }
}

/* Marks the frames that the other threads have made needless. True if `frame` is one. */
static bool mark_settled_frames(Solver *solver, Frame *frame)
{
    if (!frame)
        return false;
    if (frame->answer == ANSWER_UNKNOWN)
        frame->answer =
            answer_from(solver, proof_table_find(&solver->table, frame->key), frame->turns);
    frame->is_needless =
        mark_settled_frames(solver, frame->parent) || frame->answer != ANSWER_UNKNOWN;
    return frame->is_needless;
}

static void look_up_from_work(Solver *solver, Frame *frame)
{
    if (solver->is_shared) {
        solver->stopped |= !thread_pool_report(solver);
        mark_settled_frames(solver, frame);
    } else if (solver->limits.threads > 1 &&
               solver->nodes - solver->nodes_before_question > NODES_ALONE) {
        thread_pool_start(solver);
    }
    check_budget(solver);
}

static void store_answer(Solver *solver, const Frame *frame, uint64_t work)
{
    if (proof_table_should_grow(&solver->table, solver->time_left)) {
        thread_pool_wait(solver);
        proof_table_grow(&solver->table);
        check_time(solver);
    }
    proof_table_store(&solver->table, frame->key, frame->turns, frame->answer, work);
}

static Answer prove(Solver *solver, const ProofNode *node, uint64_t key, Frame *parent)
{
    Frame frame = {.parent = parent, .key = key, .turns = node->turns};
    frame.answer = answer_from(solver, proof_table_find(&solver->table, key), node->turns);
    if (solver->nodes >= solver->next_check)
        look_up_from_work(solver, &frame);
    if (frame.answer != ANSWER_UNKNOWN || solver->stopped)
        return frame.answer;

    uint64_t nodes_before = solver->nodes;
    bool attacking = is_attacking(solver, &node->position);
    Answer wanted = answer_if(attacking);
    int first = solver->branch_count;
    bool found =
        push_branches(solver, node, wanted) || drop_settled_branches(solver, first, wanted);

    /* Most attacks fail, so the attacker is likely to need all its moves, and the defender one. */
    for (bool needs_all = attacking;
         !found && !solver->stopped && !frame.is_needless && solver->branch_count > first;
         needs_all = true) {
        bool marks = is_marked(solver, node->turns);
        Branch branch = pop_best_branch(solver, first, marks && solver->is_shared && needs_all);
        ProofNode child;
        advance(solver, node, branch.move, &child);
        if (marks)
            thread_pool_mark(solver->pool, branch.key);
        found = prove(solver, &child, branch.key, &frame) == wanted;
        if (marks)
            thread_pool_unmark(solver->pool, branch.key);
    }
    solver->branch_count = first;
    if (solver->stopped || frame.is_needless)
        return frame.answer;
    frame.answer = answer_if(found == attacking);
    store_answer(solver, &frame, solver->nodes - nodes_before);
    return frame.answer;
}

Answer proof_search(Solver *solver)
{
    const ProofNode *root = &solver->question.root;
    Answer answer = quick_answer(solver, root);
    return answer == ANSWER_UNKNOWN ? prove(solver, root, key_of(solver, root), NULL) : answer;
}
