/* Writing the body of a record: the moves with their numbers, annotations and variations. */
#pragma once

#include "record/record.h"

/* Each round of the main line begins a line of text. Moves beyond the live end are written as a
 * variation that repeats the last move. Without `has_notes`, as for the screen, the times and
 * terminations are left out. */
void write_move_list(const Record *record, bool has_notes, Text *text);
