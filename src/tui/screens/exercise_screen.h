/* What the files of the exercise screen share. */
#pragma once

#include "tui/screens/board_screen.h"
#include "tui/screens/learn.h"

enum { PANEL_WIDTH = 38 };

typedef struct {
    Ui *ui;
    Study *study;
    BoardScreen board_screen;
    Milliseconds still_since; /* when the last animation ended */
    int scroll;               /* of the panel */
    bool has_more;            /* the panel has lines below those in sight */
    bool is_left;
    bool is_finished;
} ExerciseScreen;

static inline int press_for(Wish wish)
{
    return PRESS_SCREEN + (int)wish;
}

static inline Attempt *attempt_of(const ExerciseScreen *screen)
{
    return &screen->study->attempt;
}

void exercise_paint(ExerciseScreen *screen, bool takes_moves);
