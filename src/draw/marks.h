/* What is pointed out on a board. */
#pragma once

#include "model/history.h"
#include "model/overlay.h"

/* Where a cell has several, the later one shows. */
typedef enum {
    MARK_NONE,
    MARK_TRAIL, /* where the last move came from, or passed */
    MARK_LAST,  /* where it ended */
    MARK_DECISIVE,
    MARK_TARGET,
    MARK_CHOSEN,
    MARK_COUNT
} Mark;

typedef struct {
    uint8_t of[NO_CELL + 1];
    Cell cursor;
    Route chain;            /* of a move in several hops, drawn as a line */
    const Overlay *overlay; /* NULL while it is hidden */
} Marks;

Marks marks_none(void);
void marks_add(Marks *marks, Cell cell, Mark mark);

/* Marks `move` as a suggestion: its piece as chosen, and its way as targets. */
void marks_add_advised(Marks *marks, const Rules *rules, const Position *position, Move move);

/* Marks `cell` as chosen, and every cell that can be picked after it. */
void marks_add_targets(Marks *marks, const Rules *rules, const Position *position, Cell cell);

/* Marks every move of the turn that was played last. */
void marks_add_last_turn(Marks *marks, const History *history);
