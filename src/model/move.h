/* A move, in the one shape that all games share: where from, where to, and a detail. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A place on the board. Each game numbers its own, below NO_CELL. */
typedef int Cell;

enum { CELL_BITS = 10, NO_CELL = (1 << CELL_BITS) - 1 };

/* A drop comes from NO_CELL. The detail tells apart moves with the same ends, such as turns. */
typedef uint32_t Move;

enum { MAX_DETAILS = 8 };

#define NO_MOVE ((Move)UINT32_MAX)

/* The move that touches no cell: a pass, or the end of a turn. */
#define PASS ((Move)NO_CELL << CELL_BITS | NO_CELL)

/* Room for any position: 81 pieces of 16 moves each is the worst. */
enum { MAX_MOVES = 1296 };

static inline Move make_move(Cell from, Cell to, int detail)
{
    return (Move)from | (Move)to << CELL_BITS | (Move)detail << 2 * CELL_BITS;
}

static inline Cell move_from(Move move)
{
    return (Cell)(move & NO_CELL);
}

static inline Cell move_to(Move move)
{
    return (Cell)(move >> CELL_BITS & NO_CELL);
}

static inline int move_detail(Move move)
{
    return (int)(move >> 2 * CELL_BITS);
}
