/* The full-screen front end. */
#pragma once

#include "learn/course.h"
#include "session/session.h"

/* Plays `session` and ends it, or opens a course at `bookmark`, unless they are NULL; then offers
 * the menu until the player quits. Returns false, having done nothing, if the terminal will not do.
 */
bool tui_run(Settings *settings, Session *session, const Bookmark *bookmark, Problem *problem);
