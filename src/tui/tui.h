/* The full-screen front end. */
#pragma once

#include "learn/course.h"
#include "play/bout.h"

/* Plays `bout` and ends it, or opens a course at `bookmark`, unless they are NULL; then offers the
 * menu until the player quits. Returns false, having done nothing, if the terminal will not do. */
bool tui_run(Settings *settings, Bout *bout, const Bookmark *bookmark, Problem *problem);
