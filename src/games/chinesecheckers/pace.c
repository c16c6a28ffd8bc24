#include "games/chinesecheckers/pace.h"

#include <stdlib.h>

// clang-format off
const int16_t PACE_WEIGHTS[PACE_TERMS] = {
#include "games/chinesecheckers/pace_weights.h"
};
// clang-format on

enum { MIDDLE_ZONE = 6, LAST_ZONE = 12 };

/* Counts the holes of the left half, the middle file included, that come before this one's. */
static int hole_term(const Star *star, Square square)
{
    Cell mirrored = hole_at(star, (Square){FILES / 2 - abs(square.file - FILES / 2), square.rank});
    int term = 0;
    for (Cell hole = 0; hole < mirrored; hole++)
        term += star->square[hole].file <= FILES / 2;
    return term;
}

static int pair_term(Square a, Square b)
{
    int ranks = abs(a.rank - b.rank);
    int columns = abs(a.file - b.file) / 2;
    if (ranks > NEAR || columns > NEAR)
        return HOLE_TERMS + ZONES * OFFSET_TERMS + ranks;
    int rear = min_int(a.rank, b.rank);
    int zone = (rear >= MIDDLE_ZONE) + (rear >= LAST_ZONE);
    return HOLE_TERMS + zone * OFFSET_TERMS + ranks * (NEAR + 1) + columns;
}

int chinesecheckers_pace_term(const Star *star, Seat seat, Cell a, Cell b)
{
    return a == b ? hole_term(star, chinesecheckers_upright(star, seat, a))
                  : pair_term(chinesecheckers_upright(star, seat, a), chinesecheckers_upright(star, seat, b));
}

void chinesecheckers_set_pace(Star *star, const int16_t weights[PACE_TERMS])
{
    for (Seat seat = 0; seat < star->rules.seat_count; seat++) {
        Square squares[HOLES];
        for (Cell a = 0; a < HOLES; a++) {
            squares[a] = chinesecheckers_upright(star, seat, a);
            star->pace[seat][a][a] = weights[hole_term(star, squares[a])];
            for (Cell b = 0; b < a; b++)
                star->pace[seat][a][b] = star->pace[seat][b][a] =
                    weights[pair_term(squares[a], squares[b])];
        }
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
