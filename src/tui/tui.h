/* The full-screen front end. */
#pragma once

#include "play/bout.h"

/* Plays `bout`, unless it is NULL, and ends it; then offers the menu until the player quits.
 * Returns false, having done nothing, if the terminal will not do. */
bool tui_run(Settings *settings, Bout *bout, Problem *problem);
