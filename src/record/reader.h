/* Reading one game of a file. */
#pragma once

#include "record/record.h"

/* Reads the game whose tags begin at `text`, on `line`. On refusal `record` is left alone. */
bool read_one_game(const char *text, int line, Record *record, Problem *problem);
