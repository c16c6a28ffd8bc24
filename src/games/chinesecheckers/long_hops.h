/* Hops over a marble at any distance, to as far behind it. */
#pragma once

#include "base/wide_set.h"
#include "games/chinesecheckers/chinesecheckers.h"

/* Where a hop from `from` along `way` lands among the `filled` holes; OUTSIDE if there is none. */
static inline Cell long_landing(const ChineseCheckersRules *checkers, WideSet filled, Cell from,
                                int way)
{
    WideSet ahead = both(checkers->ray[from][way], filled);
    if (is_empty(ahead))
        return OUTSIDE;

    /* The first three ways lead to higher holes. */
    Cell over = way < WAYS / 2 ? lowest_member(ahead) : highest_member(ahead);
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
