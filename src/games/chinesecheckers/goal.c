#include "games/chinesecheckers/goal.h"

/* The tip of a goal has the fewest ways in: two steps and two hops. */
enum { SMALLEST_WALL = 4 };

WideSet chinesecheckers_walled_in(const ChineseCheckersRules *checkers, const Board *board,
                                  Seat seat, WideSet region)
{
    WideSet others = without(board->filled, board->marbles[seat]);
    WideSet unreached = without(region, others);
    for (bool is_spreading = true; is_spreading;) {
        is_spreading = false;
        WideSet barred = either(unreached, others);
        FOR_EACH_MEMBER (hole, unreached) {
            if (is_empty(without(checkers->within_hop[hole], barred)))
                continue;
            unreached = without(unreached, only(hole));
            is_spreading = true;
        }
    }
    return unreached;
}

/* The hole two ranks nearer home, which no other hole of the goal has in the same way. */
static Cell door_of(const ChineseCheckersRules *checkers, Seat seat, Cell hole)
{
    for (int way = 0; way < WAYS; way++) {
        Cell door = checkers->beyond[hole][way];
        if (door != OUTSIDE && checkers->distance[seat][door] == checkers->distance[seat][hole] + 2)
            return door;
    }
    return OUTSIDE;
}

/* A move puts a marble in one hole. Without a wall each empty hole takes a move; with one, each
 * that has a door outside the goal takes a move to fill it or its door. */
bool chinesecheckers_may_finish_in(const ChineseCheckersRules *checkers, const Board *board,
                                   Seat seat, int moves)
{
    WideSet empty = without(checkers->goal[seat], board->filled);
    if (size_of(empty) <= moves || !checkers->sealed_is_filled)
        return size_of(empty) <= moves;
    WideSet others = without(board->filled, board->marbles[seat]);
    WideSet ways_in = {0};
    int open_doors = 0;
    FOR_EACH_MEMBER (hole, checkers->goal[seat])
        ways_in = either(ways_in, checkers->within_hop[hole]);
    FOR_EACH_MEMBER (hole, empty) {
        Cell door = door_of(checkers, seat, hole);
        open_doors += !set_has(&checkers->goal[seat], door) && !set_has(&others, door);
    }
    return size_of(both(ways_in, others)) + moves >= SMALLEST_WALL && open_doors <= moves;
}
