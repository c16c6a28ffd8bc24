/* Perfect play that sets traps. */
#include "solver/root.h"

/* A proved move is played at once, so the search for traps gets only a moment. */
enum { TRAP_NODES = 3000000 };

typedef struct {
    Solver *solver;
    History *history;
    Seat seat;
    Seat opponent;
    Solution solution; /* a draw or a loss: a beaten opponent has no way to go wrong */
} Choosing;

static Answer wins_after(Choosing *choosing, Move move, Seat seat, int turns)
{
    return proof_ask_after(choosing->solver, choosing->history, move, seat, turns);
}

/* Whether `move` is proved to hold the draw, or to lose no sooner than any other. */
static bool is_best(Choosing *choosing, Move move)
{
    int longest =
        choosing->solution.value == VALUE_DRAW ? MAX_PROOF_TURNS : choosing->solution.turns - 1;
    for (int turns = 0; turns <= longest; turns++) {
        choosing->solver->met_horizon = false;
        if (wins_after(choosing, move, choosing->opponent, turns) != ANSWER_NO)
            return false;
        if (!choosing->solver->met_horizon)
            break;
    }
    return true;
}

static bool is_to_move(const Choosing *choosing, Seat seat)
{
    return history_ending(choosing->history) == ENDING_NONE &&
           history_position(choosing->history)->mover == seat;
}

/* Where a turn has several moves, plays no more of them than the value needs. */
static void finish_turn(Choosing *choosing)
{
    while (is_to_move(choosing, choosing->seat) && !choosing->solver->stopped) {
        MoveList list;
        history_moves(choosing->history, &list);
        Move chosen = NO_MOVE;
        for (int i = 0; i < list.count; i++)
            if ((chosen == NO_MOVE || list.moves[i] == PASS) && is_best(choosing, list.moves[i]))
                chosen = list.moves[i];
        if (chosen == NO_MOVE)
            return;
        history_play(choosing->history, chosen);
    }
}

/* A reply goes wrong if it loses a drawn game, or lets a win slip. */
static bool goes_wrong(Choosing *choosing, Move reply, int turns)
{
    if (choosing->solution.value == VALUE_DRAW)
        return wins_after(choosing, reply, choosing->seat, turns) == ANSWER_YES;
    return wins_after(choosing, reply, choosing->opponent, turns) == ANSWER_NO;
}

static int count_traps(Choosing *choosing, Move move, int turns)
{
    int length = history_length(choosing->history);
    history_play(choosing->history, move);
    finish_turn(choosing);
    MoveList replies;
    history_moves(choosing->history, &replies);
    int traps = 0;
    for (int i = 0; i < replies.count; i++)
        traps += goes_wrong(choosing, replies.moves[i], turns);
    history_seek(choosing->history, length);
    return traps;
}

static Move most_traps(Choosing *choosing, const MoveList *equals, int turns)
{
    Move best = NO_MOVE;
    int most = -1;
    for (int i = 0; i < equals->count; i++) {
        int traps = count_traps(choosing, equals->moves[i], turns);
        if (traps > most) {
            most = traps;
            best = equals->moves[i];
        }
    }
    return best;
}

/* Looks for ever deeper traps, so that there is an answer whenever the budget ends. */
static Move choose_among(Choosing *choosing, MoveList *list)
{
    Solver *solver = choosing->solver;
    uint64_t most_nodes = solver->nodes + TRAP_NODES;
    if (!solver->limits.nodes || solver->limits.nodes > most_nodes)
        solver->limits.nodes = most_nodes;

    int equals = 0;
    for (int i = 0; i < list->count; i++)
        if (is_best(choosing, list->moves[i]))
            list->moves[equals++] = list->moves[i];
    list->count = equals;

    Move chosen = choosing->solution.move;
    int deepest =
        min_int(proof_turns_left(solver, choosing->history, choosing->seat), MAX_PROOF_TURNS - 1) +
        1;
    for (int turns = choosing->solution.turns; equals > 1 && !solver->stopped && turns <= deepest;
         turns++) {
        Move best = most_traps(choosing, list, turns);
        if (!solver->stopped)
            chosen = best;
    }
    return chosen;
}

Solution solver_choose(Solver *solver, const History *history, const Limits *limits,
                       SearchControl *control)
{
    Seat seat = history_position(history)->mover;
    Choosing choosing = {solver, history_copy(history), seat, other_seat(seat), {0}};
    MoveList list;
    proof_begin(solver, limits, control);
    root_moves(solver, history, &list);
    Solution *solution = &choosing.solution;
    *solution = root_solve(solver, choosing.history, list.moves, list.count);
    if (solver->rules->seat_count == 2 &&
        (solution->value == VALUE_DRAW || solution->value == VALUE_LOSS))
        solution->move = choose_among(&choosing, &list);
    solution->nodes = solver->nodes;
    history_free(choosing.history);
    return *solution;
}
