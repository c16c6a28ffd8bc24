/* The shape of the board. */
#include "games/chinesecheckers/chinesecheckers.h"

#include <stdlib.h>
#include <string.h>

static const int HOLES_IN_RANK[RANKS] = {1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1};
static const Square TIPS[TEAMS] = {{0, 4}, {12, 0}, {24, 4}, {24, 12}, {12, 16}, {0, 12}};
static const Square STEPS[WAYS] = {{2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}, {1, -1}};

enum { TRIANGLE_DEPTH = 3, DISTANCE_WHEN_HOME = 20 };

const char *chinesecheckers_teams(int players)
{
    static const char *const LINE_UPS[] = {"1", "25", "246", "1245", "12346", "123456"};
    return LINE_UPS[players - 1];
}

/* Each step up or down also moves one file sideways, and a step along a rank moves two. */
static int steps_between(Square a, Square b)
{
    int ranks = abs(a.rank - b.rank);
    return ranks + max_int(0, (abs(a.file - b.file) - ranks) / 2);
}

static void lay_out_holes(Star *star)
{
    memset(star->hole_at, OUTSIDE, sizeof star->hole_at);
    Cell hole = 0;
    for (int rank = 0; rank < RANKS; rank++)
        for (int i = 0; i < HOLES_IN_RANK[rank]; i++, hole++) {
            Square square = {FILES / 2 - (HOLES_IN_RANK[rank] - 1) + 2 * i, rank};
            star->square[hole] = square;
            star->hole_at[rank][square.file] = (uint8_t)hole;
            star->triangle[hole] = NO_TEAM;
            for (Team team = 0; team < TEAMS; team++)
                if (steps_between(square, TIPS[team]) <= TRIANGLE_DEPTH)
                    star->triangle[hole] = (int8_t)team;
        }
}

static void link_holes(Star *star)
{
    memset(star->neighbour, OUTSIDE, sizeof star->neighbour);
    for (Cell hole = 0; hole < HOLES; hole++)
        for (int way = 0; way < WAYS; way++) {
            Square from = star->square[hole];
            Square next = {from.file + STEPS[way].file, from.rank + STEPS[way].rank};
            star->neighbour[hole][way] = (uint8_t)hole_at(star, next);
        }
    for (Cell hole = 0; hole < HOLES; hole++)
        for (int way = 0; way < WAYS; way++)
            star->beyond[hole][way] = star->neighbour[star->neighbour[hole][way]][way];
}

static void chart_course(Star *star, Seat seat, bool rest_anywhere)
{
    Team home = chinesecheckers_teams(star->rules.seat_count)[seat] - '1';
    Team goal = (home + TEAMS / 2) % TEAMS;
    star->team[seat] = home;
    for (Cell hole = 0; hole < HOLES; hole++) {
        int8_t triangle = star->triangle[hole];
        star->distance[seat][hole] = (uint8_t)steps_between(star->square[hole], TIPS[goal]);
        if (triangle == goal)
            set_add(&star->goal[seat], hole);
        if (rest_anywhere || triangle == NO_TEAM || triangle == home || triangle == goal)
            set_add(&star->may_rest[seat], hole);
    }
}

void chinesecheckers_survey(Star *star, bool rest_anywhere)
{
    lay_out_holes(star);
    link_holes(star);
    for (Seat seat = 0; seat < star->rules.seat_count; seat++)
        chart_course(star, seat, rest_anywhere);
}

int chinesecheckers_distance_left(const Star *star, const Board *board, Seat seat)
{
    int distance = -DISTANCE_WHEN_HOME;
    FOR_EACH_MEMBER (hole, board->marbles[seat])
        distance += star->distance[seat][hole];
    return distance;
}
