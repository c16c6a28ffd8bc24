/* The eight directions of a square grid, clockwise from north. Ranks grow northwards. */
#pragma once

#include <stdlib.h>

#include "base/macros.h"
#include "model/move.h"

typedef enum {
    NORTH,
    NORTH_EAST,
    EAST,
    SOUTH_EAST,
    SOUTH,
    SOUTH_WEST,
    WEST,
    NORTH_WEST,
    DIRECTION_COUNT
} Direction;

static inline int file_step(Direction direction)
{
    static const int STEPS[DIRECTION_COUNT] = {0, 1, 1, 1, 0, -1, -1, -1};
    return STEPS[direction];
}

static inline int rank_step(Direction direction)
{
    return file_step((direction + EAST) % DIRECTION_COUNT);
}

/* The direction of a straight line that spans so many files and ranks, or else DIRECTION_COUNT. */
static inline Direction direction_along(int files, int ranks)
{
    if (files != 0 && ranks != 0 && abs(files) != abs(ranks))
        return DIRECTION_COUNT;
    Direction direction = NORTH;
    while (direction < DIRECTION_COUNT &&
           (file_step(direction) != sign_of(files) || rank_step(direction) != sign_of(ranks)))
        direction++;
    return direction;
}

/* A set of directions, one bit each, turned clockwise by `eighths` from 0 to 7. */
static inline unsigned turned(unsigned directions, int eighths)
{
    return (directions << eighths | directions >> (DIRECTION_COUNT - eighths)) & 0xff;
}

/* The next cell on a square board whose cells count along the ranks, or NO_CELL past the edge. */
static inline Cell step_on_grid(Cell cell, Direction direction, int size)
{
    int file = cell % size + file_step(direction);
    int rank = cell / size + rank_step(direction);
    return file >= 0 && file < size && rank >= 0 && rank < size ? rank * size + file : NO_CELL;
}
