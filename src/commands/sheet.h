/* What an activity has to say beside its board just now. Each front end sets a sheet out in its own
 * way, so an activity that fills one in needs no screen of its own. */
#pragma once

#include "base/text.h"
#include "model/move.h"

/* A command that is worth a key or a button. */
typedef struct {
    const char *label;
    const char *line;
} Shortcut;

/* A line of play, with its score. */
typedef struct {
    char score[48];
    char moves[400];
} SheetRow;

typedef enum { MOOD_CALM, MOOD_GOOD, MOOD_BAD } Mood;

enum { MAX_SHORTCUTS = 4, MAX_SHEET_ROWS = 5 };

typedef struct {
    char title[96];
    char aside[48]; /* a figure to go with the title */
    Text prose;
    Mood mood;
    const char *task; /* a short line on what to do next; may be NULL */
    bool takes_moves;
    bool lists_moves; /* those of the game, with their comments and variations */

    bool has_gauge;
    double share; /* of the points, for the side that is to move */
    SheetRow rows[MAX_SHEET_ROWS];
    int row_count;

    Cell pointed; /* a piece to look at, or NO_CELL */
    Move advice;  /* to be marked on the board, or NO_MOVE */
    Shortcut shortcuts[MAX_SHORTCUTS];
    int shortcut_count;
} Sheet;

static inline void sheet_add_shortcut(Sheet *sheet, const char *label, const char *line)
{
    if (sheet->shortcut_count < MAX_SHORTCUTS)
        sheet->shortcuts[sheet->shortcut_count++] = (Shortcut){label, line};
}
