/* An army's pace is an estimate of the moves that it would need to finish, alone on the board. It
 * is a sum of weights, one for where each marble stands and one for how each two stand together,
 * so it knows a ladder from a straggler, and a move changes it by a few look-ups. */
#pragma once

#include "games/chinesecheckers/chinesecheckers.h"

enum { PACE_PER_MOVE = 256 };

/* Mirror images share a term. Two marbles at most NEAR ranks and 2 * NEAR files apart have a term
 * for their offset in each zone of the course; the others, for the ranks between them. */
enum {
    NEAR = 4,
    ZONES = 3,
    HOLE_TERMS = 65,
    OFFSET_TERMS = (NEAR + 1) * (NEAR + 1),
    PACE_TERMS = HOLE_TERMS + ZONES * OFFSET_TERMS + RANKS
};

/* Fitted by tools/fit_pace. */
extern const int16_t PACE_WEIGHTS[PACE_TERMS];

/* The term of two of a seat's marbles, or of one if the holes are the same. */
int chinesecheckers_pace_term(const Star *star, Seat seat, Cell a, Cell b);

void chinesecheckers_set_pace(Star *star, const int16_t weights[PACE_TERMS]);
int chinesecheckers_pace(const Star *star, const WideSet *marbles, Seat seat);

/* What an army would add to a marble on each hole: with it, every move is priced at once. */
typedef struct {
    int16_t on[HOLE_ROW];
} Pull;

static inline Pull pull_of(const Star *star, const Board *board, Seat seat)
{
    Pull pull = {0};
    FOR_EACH_MEMBER (marble, board->marbles[seat])
        for (Cell hole = 0; hole < HOLE_ROW; hole++)
            pull.on[hole] = (int16_t)(pull.on[hole] + star->pace[seat][marble][hole]);
    return pull;
}

static inline int pace_change_by(const Star *star, const Pull *pull, Seat seat, Move move)
{
    Cell from = move_from(move);
    Cell to = move_to(move);
    return pull->on[to] - pull->on[from] + star->pace[seat][to][to] - star->pace[seat][from][to];
}

/* The same for a single move. */
static inline int pace_change(const Star *star, const Board *board, Seat seat, Move move)
{
    const int16_t *from = star->pace[seat][move_from(move)];
    const int16_t *to = star->pace[seat][move_to(move)];
    int change = to[move_to(move)] - from[move_to(move)];
    FOR_EACH_MEMBER (marble, board->marbles[seat])
        change += to[marble] - from[marble];
    return change;
}
