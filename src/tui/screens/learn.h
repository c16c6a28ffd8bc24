/* The screens that teach. Each returns when the player leaves it. */
#pragma once

#include "learn/study.h"
#include "tui/widgets/ui.h"

/* The list of a game's lessons or puzzles, from which each is opened. */
void course_screen(Ui *ui, const Game *game, CourseKind kind);

/* Straight to an exercise. */
void study_screen(Ui *ui, const Bookmark *bookmark);

/* Works through an open study from the exercise in hand. Returns whether it got past the last. */
bool exercise_screen(Ui *ui, Study *study);

void review_screen(Ui *ui, const Record *record);
void progress_screen(Ui *ui);

/* Shows a page that both exercises and reviews offer: help, the pieces in words, or the rules. */
void grant_page(Ui *ui, Wish wish, Venue venue, const History *history);

/* A pip that is full or empty. */
const char *solved_sign(const Canvas *canvas, bool is_solved);
