/* The choice between the two front ends that people use. */
#pragma once

#include "cli/arguments.h"
#include "play/bout.h"

/* Plays `bout`, unless it is NULL, and ends it; then offers the menu until the player quits. */
void run_front_end(const Arguments *arguments, Settings *settings, Bout *bout);
