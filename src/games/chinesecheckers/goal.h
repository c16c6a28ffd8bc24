/* When a team has finished, and how far it is from that. */
#pragma once

#include "games/chinesecheckers/hops.h"

/* The tip of a goal has the fewest ways in: two steps and two hops. */
enum { SMALLEST_WALL = 4 };

/* The holes of `region` that cannot be reached from outside it, nor left, by steps and short hops
 * that land clear of `walls`. */
WideSet chinesecheckers_walled_in(const ChineseCheckersRules *checkers, WideSet walls,
                                  WideSet region);

/* The holes of the goal that still need a marble, when `own` of the `filled` are the seat's. */
static inline WideSet vacancies(const ChineseCheckersRules *checkers, Seat seat, WideSet own,
                                WideSet filled)
{
    WideSet empty = without(checkers->goal[seat], filled);
    WideSet walls = without(both(filled, checkers->wall_zone[seat]), own);
    return size_of(walls) < SMALLEST_WALL
               ? empty
               : without(empty, chinesecheckers_walled_in(checkers, walls, checkers->goal[seat]));
}

/* Any marbles may fill the goal, if one is the team's own: so parking at home cannot block it. */
static inline bool is_finish(const ChineseCheckersRules *checkers, Seat seat, WideSet own,
                             WideSet filled)
{
    return overlap(checkers->goal[seat], own) && is_empty(vacancies(checkers, seat, own, filled)) &&
           !(checkers->long_hops && overlap(checkers->home[seat], own));
}

static inline bool has_finished(const ChineseCheckersRules *checkers, const Board *board, Seat seat)
{
    return is_finish(checkers, seat, board->marbles[seat], board->filled);
}

static inline bool finishes(const ChineseCheckersRules *checkers, const Board *board, Seat seat,
                            Move move)
{
    if (!set_has(&checkers->goal[seat], move_to(move)) &&
        !(checkers->long_hops && is_home(checkers, seat, move_from(move))))
        return false;
    WideSet ends = either(only(move_from(move)), only(move_to(move)));
    return is_finish(checkers, seat, toggled(board->marbles[seat], ends),
                     toggled(board->filled, ends));
}

/* The seat's own moves fill one each, and build no wall against it. */
static inline int vacancy_count(const ChineseCheckersRules *checkers, const Board *board, Seat seat)
{
    return size_of(vacancies(checkers, seat, board->marbles[seat], board->filled));
}

/* Those that are walled in too. */
static inline int empty_goal_holes(const ChineseCheckersRules *checkers, const Board *board,
                                   Seat seat)
{
    return size_of(without(checkers->goal[seat], board->filled));
}

/* False only if no `moves` moves, by any seats, could make the seat finish. */
bool chinesecheckers_may_finish_in(const ChineseCheckersRules *checkers, const Board *board,
                                   Seat seat, int moves);

/* Whether the move walls in a marble that the seat's partner still has at home, or leaves it so.
 * A team that has finished never moves again, so the pair could then never win. */
bool chinesecheckers_traps_partner(const ChineseCheckersRules *checkers, const Board *board,
                                   Seat seat, Move move);

/* False if no move of the seat's could. */
static inline bool may_trap_partner(const ChineseCheckersRules *checkers, const Board *board,
                                    Seat seat)
{
    Seat partner = partner_of(checkers, seat);
    return partner != NO_SEAT && !seat_in(board->finished, partner) &&
           overlap(board->marbles[partner], checkers->goal[seat]) &&
           size_of(both(board->marbles[seat], checkers->goal[seat])) + 1 >= SMALLEST_WALL;
}
