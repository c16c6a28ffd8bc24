/* The screens that teach. Each returns when the player leaves it. */
#pragma once

#include "learn/study.h"
#include "tui/widgets/ui.h"

/* The list of a game's lessons or puzzles, from which each is opened. */
void course_screen(Ui *ui, const Game *game, CourseKind kind);

void progress_screen(Ui *ui);
void rating_screen(Ui *ui, const Game *game);

/* A pip that is full or empty. */
const char *solved_sign(const Canvas *canvas, bool is_solved);
