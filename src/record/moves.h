/* Reading the body of a record: moves, with their numbers, grades, annotations and variations. */
#pragma once

#include "record/record.h"

enum { DEEPEST_VARIATION = 1000 };

/* Plays the moves of `text`, which begins on `line`, up to its end or the tags of another game.
 * The live end is left at the last move that is in no variation, even on refusal. */
bool record_read_moves(const char *text, int line, int format, Record *record, Problem *problem);

/* Where such a reading would stop, found without playing. */
const char *skip_moves(const char *text, int format);

/* Plays moves, with or without their numbers, from a part of one line. On refusal those before the
 * fault stand. */
bool record_play_line(const char *line, Record *record, Problem *problem);
