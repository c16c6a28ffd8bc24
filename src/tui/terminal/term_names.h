/* Stand-ins for a TERM that this machine's terminfo does not know, as often over ssh. */
#pragma once

#include "base/line_queue.h"

bool is_in_terminfo(const char *name);

/* Adds `name` and then the names to try in its place, the nearest first. */
void term_names_near(const char *name, LineQueue *names);
