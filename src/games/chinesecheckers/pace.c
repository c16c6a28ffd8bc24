#include "games/chinesecheckers/pace.h"

#include <stdlib.h>

/* Goals have three holes on the tip's lattice, three on each of the odd ranks' two, and one on the
 * last. A marble on the wrong one must spend a step. */
static int lattice_kind(Square square)
{
    return square.rank % 2 ? 1 : (square.file + square.rank) % 4;
}

static void measure_marble(Square square, int *terms)
{
    int distance = steps_between(square, (Square){FILES / 2, RANKS - 1});
    int drift = abs(square.file - FILES / 2);
    terms[MARBLE]++;
    terms[DISTANCE] += distance;
    terms[DISTANCE_SQUARED] += distance * distance;
    terms[DRIFT] += drift;
    terms[DRIFT_SQUARED] += drift * drift;
    terms[DRIFT_BY_DISTANCE] += drift * distance;
    terms[ON_LATTICE + lattice_kind(square)]++;
    if (distance < END_RANKS)
        terms[NEAR_GOAL + distance]++;
    if (square.rank < END_RANKS)
        terms[NEAR_HOME + square.rank]++;
}

/* The index of two holes' offset among those that hops and ladders are made of, or -1. */
static int offset_index(int ranks, int files)
{
    static const Square CLOSE[OFFSETS] = {{2, 0}, {1, 1}, {4, 0}, {3, 1}, {0, 2}, {2, 2}, {5, 1},
                                          {4, 2}, {1, 3}, {3, 3}, {0, 4}, {2, 4}, {4, 4}};
    for (int i = 0; i < OFFSETS; i++)
        if (CLOSE[i].file == files && CLOSE[i].rank == ranks)
            return i;
    return -1;
}

static void measure_pair(Square a, Square b, int goal_depth, int *terms)
{
    int ranks = abs(a.rank - b.rank);
    int files = abs(a.file - b.file);
    int rear = RANKS - 1 - min_int(a.rank, b.rank);
    terms[RANKS_APART] += ranks;
    terms[RANKS_APART_SQUARED] += ranks * ranks;
    terms[FILES_APART] += files;
    terms[OUT_OF_TOUCH] += max_int(steps_between(a, b) - 4, 0);
    terms[BOTH_IN_GOAL] += rear <= goal_depth;
    if (ranks % 2 == 0 && (ranks + files) % 4 == 0) {
        terms[SHARED_LATTICE + lattice_kind(a)]++;
        terms[SHARED_LATTICE_BY_DISTANCE] += rear;
    }
    int offset = offset_index(ranks, files);
    if (offset >= 0) {
        terms[OFFSET + offset]++;
        terms[OFFSET_BY_DISTANCE + offset] += rear;
    }
}

void chinesecheckers_measure_pace(const ChineseCheckersRules *checkers, Square a, Square b,
                                  int terms[PACE_TERMS])
{
    if (a.file == b.file && a.rank == b.rank)
        measure_marble(a, terms);
    else
        measure_pair(a, b, checkers->depth, terms);
}

void chinesecheckers_set_pace(const ChineseCheckersRules *checkers, const int weights[PACE_TERMS],
                              PaceTable *tables)
{
    uint8_t turned[MAX_SEATS][HOLES];
    for (Seat seat = 0; seat < checkers->rules.seat_count; seat++)
        for (Cell hole = 0; hole < HOLES; hole++)
            turned[seat][checkers->upright[seat][hole]] = (uint8_t)hole;
    for (Cell a = 0; a < HOLES; a++)
        for (Cell b = 0; b <= a; b++) {
            int terms[PACE_TERMS] = {0};
            chinesecheckers_measure_pace(checkers, checkers->square[a], checkers->square[b], terms);
            int16_t pace = (int16_t)weigh(terms, weights, PACE_TERMS);
            for (Seat seat = 0; seat < checkers->rules.seat_count; seat++)
                tables[seat].of[turned[seat][a]][turned[seat][b]] =
                    tables[seat].of[turned[seat][b]][turned[seat][a]] = pace;
        }
}

int chinesecheckers_pace(const PaceTable *table, const WideSet *marbles)
{
    int pace = 0;
    FOR_EACH_MEMBER (a, *marbles)
        FOR_EACH_MEMBER (b, *marbles)
            pace += b <= a ? table->of[a][b] : 0;
    return pace;
}
