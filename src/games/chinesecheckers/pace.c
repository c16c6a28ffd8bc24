#include "games/chinesecheckers/pace.h"

#include <stdlib.h>

// clang-format off
const int PACE_WEIGHTS[PACE_TERMS] = {
    [MARBLE] = -2408,
    [DISTANCE] = 693,
    [DISTANCE_SQUARED] = 25,
    [DRIFT] = 514,
    [DRIFT_SQUARED] = 78,
    [DRIFT_BY_DISTANCE] = -60,
    [NEAR_GOAL] = 599, 445, -605, 415, 81, 476,
    [NEAR_HOME] = 672, 1245, 777, 594, 281, 305,
    [ON_LATTICE] = -456, -159, 172,
    [RANKS_APART] = -120,
    [RANKS_APART_SQUARED] = 47,
    [FILES_APART] = 135,
    [OUT_OF_TOUCH] = -179,
    [BOTH_IN_GOAL] = -257,
    [SHARED_LATTICE] = 351, 261, 210,
    [SHARED_LATTICE_BY_DISTANCE] = -15,
    [OFFSET] = 751, 1335, 965, -319, -166, 169, -828, -160, 18, -731, 931, -631, -453,
    [OFFSET_BY_DISTANCE] = -75, -112, -31, 27, 13, 55, 88, 23, 28, 79, -33, 29, 59,
};
// clang-format on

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

static void measure_pair(Square a, Square b, int *terms)
{
    int ranks = abs(a.rank - b.rank);
    int files = abs(a.file - b.file);
    int rear = RANKS - 1 - min_int(a.rank, b.rank);
    terms[RANKS_APART] += ranks;
    terms[RANKS_APART_SQUARED] += ranks * ranks;
    terms[FILES_APART] += files;
    terms[OUT_OF_TOUCH] += max_int(steps_between(a, b) - 4, 0);
    terms[BOTH_IN_GOAL] += rear <= TRIANGLE_DEPTH;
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

void chinesecheckers_measure_pace(Square a, Square b, int terms[PACE_TERMS])
{
    if (a.file == b.file && a.rank == b.rank)
        measure_marble(a, terms);
    else
        measure_pair(a, b, terms);
}

void chinesecheckers_set_pace(Star *star, const int weights[PACE_TERMS])
{
    uint8_t turned[MAX_SEATS][HOLES];
    for (Seat seat = 0; seat < star->rules.seat_count; seat++)
        for (Cell hole = 0; hole < HOLES; hole++)
            turned[seat][hole_at(star, chinesecheckers_upright(star, seat, hole))] = (uint8_t)hole;
    for (Cell a = 0; a < HOLES; a++)
        for (Cell b = 0; b <= a; b++) {
            int terms[PACE_TERMS] = {0};
            chinesecheckers_measure_pace(star->square[a], star->square[b], terms);
            int16_t pace = (int16_t)weigh(terms, weights, PACE_TERMS);
            for (Seat seat = 0; seat < star->rules.seat_count; seat++)
                star->pace[seat][turned[seat][a]][turned[seat][b]] =
                    star->pace[seat][turned[seat][b]][turned[seat][a]] = pace;
        }
}

int chinesecheckers_pace(const Star *star, const WideSet *marbles, Seat seat)
{
    int pace = 0;
    FOR_EACH_MEMBER (a, *marbles)
        FOR_EACH_MEMBER (b, *marbles)
            pace += b <= a ? star->pace[seat][a][b] : 0;
    return pace;
}
