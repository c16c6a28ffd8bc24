#include "games/chinesecheckers/goal.h"

WideSet chinesecheckers_walled_in(const ChineseCheckersRules *checkers, WideSet walls,
                                  WideSet region)
{
    WideSet unreached = without(region, walls);
    for (bool is_spreading = true; is_spreading;) {
        is_spreading = false;
        WideSet so_far = unreached;
        FOR_EACH_MEMBER (hole, so_far) {
            if (is_empty(without(checkers->within_hop[hole], either(unreached, walls))))
                continue;
            unreached = without(unreached, only(hole));
            is_spreading = true;
        }
    }
    return unreached;
}

/* A hole from which one hop comes straight in; OUTSIDE if there is none. */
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
 * open door outside the goal takes a move to fill it or the hole behind it. */
bool chinesecheckers_may_finish_in(const ChineseCheckersRules *checkers, const Board *board,
                                   Seat seat, int moves)
{
    WideSet empty = without(checkers->goal[seat], board->filled);
    if (size_of(empty) <= moves || is_empty(checkers->wall_zone[seat]))
        return size_of(empty) <= moves;
    WideSet walls = without(both(board->filled, checkers->wall_zone[seat]), board->marbles[seat]);
    if (size_of(walls) + moves < SMALLEST_WALL)
        return false;
    WideSet doors = {0};
    FOR_EACH_MEMBER (hole, empty)
        set_add(&doors, door_of(checkers, seat, hole));
    WideSet shut = either(either(checkers->goal[seat], walls), only(OUTSIDE));
    return size_of(without(doors, shut)) <= moves;
}

bool chinesecheckers_traps_partner(const ChineseCheckersRules *checkers, const Board *board,
                                   Seat seat, Move move)
{
    if (move == PASS || !may_trap_partner(checkers, board, seat))
        return false;
    WideSet walls =
        toggled(board->marbles[seat], either(only(move_from(move)), only(move_to(move))));
    return overlap(board->marbles[partner_of(checkers, seat)],
                   chinesecheckers_walled_in(checkers, walls, checkers->goal[seat]));
}
