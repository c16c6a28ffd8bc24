/* What the position editor needs from a game beyond its view. The kinds of piece are those that its
 * views show. */
#pragma once

#include "model/grid.h"
#include "model/view.h"

struct Kit {
    /* Optional: the text of a position that shows the pieces which the start does not. */
    const char *samples;

    /* The letters of the pieces of which a side has just one. */
    const char *singles;

    /* Optional: the step, in a game that counts them. */
    int (*step)(const Position *position);

    /* The text of a position with the pieces of `view`, whether or not it can be played. */
    void (*write)(const Rules *rules, const BoardView *view, Seat seat, int step, Text *text);
};

/* For `write`: the letters of the pieces on a square board. */
Grid grid_of_view(const BoardView *view, int size);
