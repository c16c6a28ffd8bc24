/* A whole game as one word that survives chat and mail. The format is in docs/protocol.md. */
#pragma once

#include "record/record.h"

/* Adds the code of the main line, with its result and the game's Id. */
void move_code_write(const Record *record, Text *text);

/* Whether some word of `typed` begins as a code does, whole or damaged. */
bool has_move_code(const char *typed);

/* Finds a code within `typed`, which may be a whole message, and starts `record` from it. */
bool move_code_read(const char *typed, Record *record, Problem *problem);

/* Whether a code is there with its checksum right, though it may yet be refused. */
bool has_whole_move_code(const char *typed);
