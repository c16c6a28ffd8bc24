/* Reading the body of a record: moves, with their numbers, grades, annotations and variations. */
#pragma once

#include "record/stated_result.h"

enum { DEEPEST_VARIATION = 1000 };

/* What stands among the moves about how the game ended. */
typedef struct {
    StatedResult result;
    int result_remark_line; /* of a remark that seems to speak of it; or 0 */
} MovesSaid;

/* Plays the moves of `text`, which begins on `line`, up to its end or the tags of another game.
 * The live end is left at the last move that is in no variation, even on refusal. `said` is added
 * to, and may be NULL. */
bool record_read_moves(const char *text, int line, int format, Record *record, MovesSaid *said,
                       Problem *problem);

/* Plays moves, with or without their numbers, from a part of one line. On refusal those before the
 * fault stand. */
bool record_play_line(const char *line, Record *record, Problem *problem);
