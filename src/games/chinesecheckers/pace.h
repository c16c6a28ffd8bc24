/* An army's pace is an estimate of the moves that it needs to finish. It
 * is a sum of weights, one for where each marble stands and one for how each two stand together,
 * so it knows a ladder from a straggler, and a move changes it by a few look-ups. */
#pragma once

#include "games/chinesecheckers/goal.h"

enum { PACE_PER_MOVE = 256, PACE_PER_POINT = 2 };

enum { END_RANKS = 6, LATTICE_KINDS = 3, OFFSETS = 13 };

/* Each with the number of terms that it has. */
// clang-format off
#define PACE_FEATURES(X) \
    X(MARBLE, 1) X(DISTANCE, 1) X(DISTANCE_SQUARED, 1) \
    X(DRIFT, 1) X(DRIFT_SQUARED, 1) X(DRIFT_BY_DISTANCE, 1) \
    X(NEAR_GOAL, END_RANKS) X(NEAR_HOME, END_RANKS) X(ON_LATTICE, LATTICE_KINDS) \
    X(RANKS_APART, 1) X(RANKS_APART_SQUARED, 1) X(FILES_APART, 1) X(OUT_OF_TOUCH, 1) \
    X(BOTH_IN_GOAL, 1) X(SHARED_LATTICE, LATTICE_KINDS) X(SHARED_LATTICE_BY_DISTANCE, 1) \
    X(OFFSET, OFFSETS) X(OFFSET_BY_DISTANCE, OFFSETS)
// clang-format on

#define PACE_TERM(name, count) name, LAST_##name = (name) + (count)-1,
enum { PACE_FEATURES(PACE_TERM) PACE_TERMS };

/* For the marbles and hops of these rules, in a company of `players`. */
const int *chinesecheckers_pace_weights(const ChineseCheckersRules *checkers, int players);

/* Adds the terms of two marbles of an upright army, or of one if the squares are the same. */
void chinesecheckers_measure_pace(const ChineseCheckersRules *checkers, Square a, Square b,
                                  int terms[PACE_TERMS]);

/* Fills in a table for each seat. */
void chinesecheckers_set_pace(const ChineseCheckersRules *checkers, const int weights[PACE_TERMS],
                              PaceTable *tables);

int chinesecheckers_pace(const PaceTable *table, const WideSet *marbles);

/* What an army would add to a marble on each hole: with it, every move is priced at once. */
typedef struct {
    int16_t on[HOLE_ROW];
} Pull;

static inline void find_pull(const PaceTable *restrict table, WideSet marbles, Pull *restrict pull)
{
    *pull = (Pull){0};
    FOR_EACH_MEMBER (marble, marbles)
        for (Cell hole = 0; hole < HOLE_ROW; hole++)
            pull->on[hole] = (int16_t)(pull->on[hole] + table->of[marble][hole]);
}

static inline int pace_change_by(const PaceTable *table, const Pull *pull, Move move)
{
    Cell from = move_from(move);
    Cell to = move_to(move);
    return pull->on[to] - pull->on[from] + table->of[to][to] - table->of[from][to];
}

/* The same for a single move. */
static inline int pace_change(const PaceTable *table, WideSet marbles, Move move)
{
    const int16_t *from = table->of[move_from(move)];
    const int16_t *to = table->of[move_to(move)];
    int change = to[move_to(move)] - from[move_to(move)];
    FOR_EACH_MEMBER (marble, marbles)
        change += to[marble] - from[marble];
    return change;
}

/* Makes a move or a pass, out of turn if need be. */
static inline void make_move_on(const ChineseCheckersRules *checkers, Board *board, Seat seat,
                                Move move)
{
    if (move == PASS)
        return;
    board->pace[seat] += pace_change(&checkers->pace[seat], board->marbles[seat], move);
    shift_marble(checkers, board, seat, move);
}
