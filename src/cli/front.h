/* The choice between the two front ends that people use. */
#pragma once

#include "cli/arguments.h"
#include "learn/course.h"
#include "session/session.h"

/* Plays `session` and ends it, or opens a course at `bookmark`, unless they are NULL; then offers
 * the menu until the player quits. */
void run_front_end(const Arguments *arguments, Settings *settings, Session *session,
                   const Bookmark *bookmark);
