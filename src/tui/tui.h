/* The full-screen front end. */
#pragma once

#include "commands/front_end.h"

/* Begins with `opening`, unless it is NULL; then offers the menu until the player quits. Returns
 * false, having done nothing, if the terminal will not do. */
bool tui_run(Settings *settings, Opening *opening, Problem *problem);
