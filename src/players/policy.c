#include "players/policy.h"

#include <limits.h>

#include "base/random.h"

static bool is_ours(const Rules *rules, const Position *position, Seat seat)
{
    return seat_in(rules->teams[seat], position->mover);
}

/* The plain score for `seat` after `depth` more moves, if each mover picks its best. */
static int look_ahead(const Rules *rules, const Position *position, Seat seat, int depth)
{
    if (position->over && !position->winners)
        return 0;
    if (position->over)
        return seat_in(position->winners, seat) ? SCORE_WIN + depth : -SCORE_WIN;
    if (depth == 0)
        return rules->strategy->plain(rules, position, seat);
    MoveList legal;
    legal_moves(rules, position, &legal);
    int sign = is_ours(rules, position, seat) ? 1 : -1;
    int best = INT_MIN;
    for (int i = 0; i < legal.count; i++) {
        Position after = position_after(rules, position, legal.moves[i]);
        best = max_int(best, sign * look_ahead(rules, &after, seat, depth - 1));
    }
    return sign * best;
}

static int appeal_of(const Rules *rules, const Position *position, Move move, int level)
{
    MovePolicy *policy = rules->strategy->policies[level - 1];
    if (policy)
        return policy(rules, position, move);
    if (level == 1)
        return 0;
    Position after = position_after(rules, position, move);
    return look_ahead(rules, &after, position->mover, level - 2);
}

Move policy_move(const Rules *rules, const Position *position, int level, uint64_t seed)
{
    MoveList legal;
    legal_moves(rules, position, &legal);
    int favourites = 0;
    int highest = INT_MIN;
    for (int i = 0; i < legal.count; i++) {
        int appeal = appeal_of(rules, position, legal.moves[i], level);
        if (appeal > highest) {
            highest = appeal;
            favourites = 0;
        }
        if (appeal == highest)
            legal.moves[favourites++] = legal.moves[i];
    }
    Random random = {seed};
    return legal.moves[random_below(&random, favourites)];
}

Move policy_level_move(const History *history, int level, uint64_t seed)
{
    const Rules *rules = history_rules(history);
    const Position *position = history_position(history);
    Move move = level == POLICY_LEVELS && rules->strategy->way_out
                    ? rules->strategy->way_out(rules, position, history_previous_move(history))
                    : NO_MOVE;
    return move != NO_MOVE ? move : policy_move(rules, position, level, seed);
}
