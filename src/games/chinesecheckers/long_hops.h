/* Hops over a marble at any distance, to as far behind it. */
#pragma once

#include "base/wide_set.h"
#include "games/chinesecheckers/chinesecheckers.h"

/* Of some holes on one line, the first that is met along `way`. The first three ways lead to higher
 * holes. */
static inline Cell nearest_along(WideSet holes, int way)
{
    return way < WAYS / 2 ? lowest_member(holes) : highest_member(holes);
}

/* Where a hop from `from` along `way` lands among the `filled` holes; OUTSIDE if there is none. */
static inline Cell long_landing(const ChineseCheckersRules *checkers, WideSet filled, Cell from,
                                int way)
{
    WideSet ahead = both(checkers->ray[from][way], filled);
    if (is_empty(ahead))
        return OUTSIDE;
    Cell over = nearest_along(ahead, way);
    Cell landing = checkers->mirror[from][over];
    return is_empty(without(both(ahead, checkers->ray[over][way]), checkers->ray[landing][way]))
               ? landing
               : OUTSIDE;
}

/* The holes that chains of such hops reach from a marble's hole. */
WideSet chinesecheckers_long_reach(const ChineseCheckersRules *checkers, const Board *board,
                                   Cell from);

/* As list_moves(). */
int chinesecheckers_list_long_moves(const ChineseCheckersRules *checkers, const Board *board,
                                    Seat seat, Move *moves);
