/* Readline's history, and its file. `new_lines` holds those that were typed in this run. */
#pragma once

#include "base/text.h"

void typed_lines_load(void);
void typed_lines_add(Text *new_lines, const char *line);

/* Adds them to what the file holds now, which another copy may have added to, and frees them. */
void typed_lines_save(Text *new_lines);
