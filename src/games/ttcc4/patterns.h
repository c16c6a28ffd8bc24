/* Lines and threats in the centre, by table: for the strategy and the solver. */
#pragma once

#include "games/ttcc4/ttcc4.h"

/* The centre's squares as nine bits, row by row. */
static inline int pattern_index(uint64_t pieces)
{
    return (int)((pieces >> 18 & 07) | (pieces >> 23 & 070) | (pieces >> 28 & 0700));
}

static inline const Pattern *pattern_of(const Rules *rules, uint64_t pieces)
{
    return &((const Ttcc4Rules *)rules)->patterns[pattern_index(pieces)];
}

/* The squares on which the next disks would land. */
static inline uint64_t landings(const Board *board)
{
    uint64_t squares = 0;
    for (Cell mouth = FIRST_CHUTE; mouth <= LAST_CHUTE; mouth++)
        squares |= bit(landing_of(board, mouth) + STRIDE) >> STRIDE;
    return squares;
}

/* Where `seat` would make three if it were to move. */
static inline uint64_t threats_of(const Rules *rules, const Board *board, Seat seat)
{
    uint64_t own = board->side[seat];
    uint64_t gaps = pattern_of(rules, own)->gaps;
    if (!gaps)
        return 0;
    uint64_t squares = gaps & landings(board);
    for (Kind kind = KNIGHT; kind < DISK; kind++)
        squares |= destinations(rules, board, seat, kind) &
                   pattern_of(rules, own & ~bit(board->place[seat][kind]))->gaps;
    return squares;
}
