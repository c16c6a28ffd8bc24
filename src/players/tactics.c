#include "players/tactics.h"

#include <limits.h>

#include "base/bits.h"

static const Limits ONE_TURN = {.depth = 1};

static bool wins_in_one(Solver *solver, const History *history, Seat seat)
{
    return solver_wins_within(solver, history, seat, 1, &ONE_TURN, NULL) == ANSWER_YES;
}

/* In a crowd only the next seat is asked about: the moves of those between would be too many. */
static bool allows_loss(Solver *solver, History *history, Move move)
{
    const Rules *rules = history_rules(history);
    SeatSet rivals = rivals_of(rules, history_position(history)->mover);
    history_play(history, move);
    const Position *after = history_position(history);
    if (rules->seat_count > 2 && !after->over)
        rivals &= seat_set(after->mover);
    bool loses = false;
    FOR_EACH_BIT (rival, rivals)
        loses = loses || wins_in_one(solver, history, rival);
    history_seek(history, history_length(history) - 1);
    return loses;
}

static int worth_after(const History *history, Move move)
{
    const Rules *rules = history_rules(history);
    const Position *position = history_position(history);
    Position after = position_after(rules, position, move);
    return after.over ? 0 : rules->strategy->evaluate(rules, &after, position->mover);
}

/* The best-looking of the moves that hold, or `chosen` if none does. */
static Move best_parry(Solver *solver, History *history, Move chosen)
{
    MoveList legal;
    history_moves(history, &legal);
    int highest = INT_MIN;
    for (int i = 0; i < legal.count; i++) {
        int worth = worth_after(history, legal.moves[i]);
        if (worth > highest && !allows_loss(solver, history, legal.moves[i])) {
            highest = worth;
            chosen = legal.moves[i];
        }
    }
    return chosen;
}

Move winning_move(Solver *solver, const History *history)
{
    if (!wins_in_one(solver, history, history_position(history)->mover))
        return NO_MOVE;
    return solver_solve(solver, history, &ONE_TURN, NULL).move;
}

Move safe_move(Solver *solver, const History *history, Move chosen)
{
    History *copy = history_copy(history);
    if (allows_loss(solver, copy, chosen))
        chosen = best_parry(solver, copy, chosen);
    history_free(copy);
    return chosen;
}
