/* When a team has finished, and how far it is from that. */
#pragma once

#include "games/chinesecheckers/hops.h"

/* The holes of `region` that other teams have walled in: no steps and short hops that land clear of
 * their marbles lead there from outside it. A marble of the seat's in one cannot leave. */
WideSet chinesecheckers_walled_in(const ChineseCheckersRules *checkers, const Board *board,
                                  Seat seat, WideSet region);

static inline WideSet marbles_at_home(const ChineseCheckersRules *checkers, const Board *board,
                                      Seat seat)
{
    return both(board->marbles[seat], checkers->home[seat]);
}

/* The holes of the goal that need a marble, whether or not they have one. */
static inline WideSet holes_to_fill(const ChineseCheckersRules *checkers, const Board *board,
                                    Seat seat)
{
    WideSet goal = checkers->goal[seat];
    return checkers->sealed_is_filled
               ? without(goal, chinesecheckers_walled_in(checkers, board, seat, goal))
               : goal;
}

/* Whether one of the `empty` holes of the goal can be entered straight from outside it. */
static inline bool has_open_door(const ChineseCheckersRules *checkers, const Board *board,
                                 Seat seat, WideSet empty)
{
    WideSet barred = either(checkers->goal[seat], without(board->filled, board->marbles[seat]));
    FOR_EACH_MEMBER (hole, empty)
        if (!is_empty(without(checkers->within_hop[hole], barred)))
            return true;
    return false;
}

/* Any marbles may fill the goal, if one is the team's own: so parking at home cannot block it. */
static inline bool has_finished(const ChineseCheckersRules *checkers, const Board *board, Seat seat)
{
    if (!overlap(checkers->goal[seat], board->marbles[seat]))
        return false;
    WideSet empty = without(checkers->goal[seat], board->filled);
    if (has_open_door(checkers, board, seat, empty) ||
        (checkers->long_hops && overlap(checkers->home[seat], board->marbles[seat])))
        return false;
    return is_empty(empty) || !overlap(empty, holes_to_fill(checkers, board, seat));
}

static inline bool finishes(const ChineseCheckersRules *checkers, const Board *board, Seat seat,
                            Move move)
{
    if (!set_has(&checkers->goal[seat], move_to(move)) && !is_home(checkers, seat, move_from(move)))
        return false;
    Board after = *board;
    shift_marble(checkers, &after, seat, move);
    return has_finished(checkers, &after, seat);
}

static inline int empty_goal_holes(const ChineseCheckersRules *checkers, const Board *board,
                                   Seat seat)
{
    return size_of(without(checkers->goal[seat], board->filled));
}

/* A quick sign that a move finishes, when `empty` holes of the goal are left. It knows nothing of
 * walls or of marbles at home. */
static inline bool fills_goal(const ChineseCheckersRules *checkers, Seat seat, Move move, int empty)
{
    return empty == 1 && set_has(&checkers->goal[seat], move_to(move)) &&
           !set_has(&checkers->goal[seat], move_from(move));
}

/* False only if no `moves` moves, by any seats, could make the seat finish. */
bool chinesecheckers_may_finish_in(const ChineseCheckersRules *checkers, const Board *board,
                                   Seat seat, int moves);
