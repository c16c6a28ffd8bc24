/* The parts that position texts share: ranks joined by "/", numbers for runs of empty squares, and
 * a few fields after the board. */
#pragma once

#include <stdbool.h>

#include "base/problem.h"
#include "base/text.h"

enum { MAX_GRID = 26, EMPTY_SQUARE = '.' };

/* One character a square, with the rows in the order written. */
typedef struct {
    char rows[MAX_GRID][MAX_GRID + 1];
    int height;
} Grid;

/* Reads rows of `pieces`, dots and run lengths, and steps past them. A digit that is in `pieces` is
 * a piece. The board ends at a comma, or at a space after a row. */
bool grid_read(const char **cursor, const char *pieces, Grid *grid, Problem *problem);

/* Refuses a grid of another size. Rows are named from the bottom, unless `from_top`. */
bool grid_has_size(const Grid *grid, int width, int height, bool from_top, Problem *problem);

/* A grid of empty squares. */
Grid grid_empty(int width, int height);

void grid_write(const Grid *grid, Text *text);

/* A word after the board, in lower case; empty when there are no more. */
typedef struct {
    char text[16];
} Field;

Field next_field(const char **cursor);

/* Reads the seat to move as one of `letters`. Where the field is missing, it is the first. */
bool read_seat_field(const char **cursor, const char *letters, int *seat, Problem *problem);

/* Reads a step from 1 to `last`. Where the field is missing, it is the first step of `seat`. */
bool read_step_field(const char **cursor, int seat, int last, int *step, Problem *problem);

bool no_more_fields(const char *cursor, Problem *problem);
