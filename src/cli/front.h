/* The choice between the two front ends that people use. */
#pragma once

#include "cli/arguments.h"
#include "learn/course.h"
#include "play/bout.h"

/* Plays `bout`, unless it is NULL, and ends it; then offers the menu until the player quits. */
void run_front_end(const Arguments *arguments, Settings *settings, Bout *bout);

/* The same, beginning with a lesson or a puzzle. */
void run_course(const Arguments *arguments, Settings *settings, const Bookmark *bookmark);
