#include "textbook.h"

#include "base/random.h"
#include "search/ordering.h"

typedef struct {
    const Rules *rules;
    Seat seat;
    Move refutations[MAX_LINE + 1]; /* the latest at each depth */
} Lookahead;

static int sign_for(const Lookahead *lookahead, const Position *position)
{
    return seat_in(lookahead->rules->teams[lookahead->seat], position->mover) ? 1 : -1;
}

static int glance(const Lookahead *lookahead, const Position *position, int depth)
{
    const Rules *rules = lookahead->rules;
    if (!position->over)
        return rules->strategy->plain(rules, position, lookahead->seat);
    if (!position->winners)
        return 0;
    return seat_in(position->winners, lookahead->seat) ? SCORE_WIN + depth : -SCORE_WIN - depth;
}

/* The order changes only the time taken: the last refutation first, then captures and advances,
 * as the plain evaluation sees them. */
static int list_moves(const Lookahead *lookahead, const Position *position, int depth,
                      Candidate *candidates)
{
    MoveList legal;
    legal_moves(lookahead->rules, position, &legal);
    for (int i = 0; i < legal.count; i++) {
        candidates[i] = (Candidate){legal.moves[i], 0};
        if (legal.moves[i] == lookahead->refutations[depth]) {
            candidates[i].rank = RANK_FORCING;
        } else if (depth > 1) {
            Position after = position_after(lookahead->rules, position, legal.moves[i]);
            candidates[i].rank = sign_for(lookahead, position) * glance(lookahead, &after, 0);
        }
    }
    return legal.count;
}

/* We raise `alpha`, and everyone else lowers `beta`. */
static int alpha_beta(Lookahead *lookahead, const Position *position, int depth, int alpha,
                      int beta)
{
    if (depth == 0 || position->over)
        return glance(lookahead, position, depth);
    const Rules *rules = lookahead->rules;
    bool ours = sign_for(lookahead, position) > 0;
    Candidate candidates[MAX_MOVES];
    int count = list_moves(lookahead, position, depth, candidates);
    for (int i = 0; i < count && alpha < beta; i++) {
        if (depth > 1 || i == 0)
            pick_best(candidates + i, count - i);
        Position after;
        rules->mechanics->apply(rules, position, candidates[i].move, &after);
        int score = alpha_beta(lookahead, &after, depth - 1, alpha, beta);
        if (ours)
            alpha = max_int(alpha, score);
        else
            beta = min_int(beta, score);
        if (alpha >= beta)
            lookahead->refutations[depth] = candidates[i].move;
    }
    return ours ? alpha : beta;
}

Move textbook_move(const History *history, const Limits *limits)
{
    const Position *position = history_position(history);
    Lookahead lookahead = {.rules = history_rules(history), .seat = position->mover};
    int depth = clamp_int(limits->depth, 1, MAX_LINE);
    Random random = {limits->seed};
    MoveList legal;
    legal_moves(history_rules(history), position, &legal);
    Move best = NO_MOVE;
    int alpha = -SCORE_INFINITE;
    while (legal.count > 0) {
        int drawn = random_below(&random, legal.count);
        Move move = legal.moves[drawn];
        legal.moves[drawn] = legal.moves[--legal.count];
        Position after = position_after(history_rules(history), position, move);
        int score = alpha_beta(&lookahead, &after, depth - 1, alpha, SCORE_INFINITE);
        if (score > alpha) {
            alpha = score;
            best = move;
        }
    }
    return best;
}
