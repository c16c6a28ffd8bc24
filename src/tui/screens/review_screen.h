/* What the files of the review screen share. */
#pragma once

#include "learn/review.h"
#include "tui/screens/board_screen.h"
#include "tui/screens/learn.h"

typedef struct {
    Ui *ui;
    const Record *record;
    Review review;
    Seat seat;
    History *shown; /* the commentary is on the move that was played next */
    BoardScreen board_screen;
    Rect graph;
    bool is_left;
} ReviewScreen;

static inline const Finding *finding_of(const ReviewScreen *screen)
{
    return &screen->review.findings[history_length(screen->shown)];
}

void review_paint_waiting(Ui *ui, int percent);
void review_paint(ReviewScreen *screen);
