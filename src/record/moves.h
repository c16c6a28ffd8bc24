/* The body of a record: moves, with their numbers and comments. */
#pragma once

#include "record/record.h"

/* Plays the moves of `text`, which begins on `line`. On refusal those before the fault stand. */
bool record_read_moves(const char *text, int line, Record *record, Problem *problem);

/* The same for a part of one line, without comments. */
bool record_play_line(const char *line, Record *record, Problem *problem);
