/* Records as text, in the manner of PGN. */
#pragma once

#include "record/record.h"

#define RECORD_EXTENSION ".odd"

enum { RECORD_FORMAT = 1, MOST_TIME_LEFT = 1000 * 1000 * 1000 };

/* The words of the Stopped tag, by Termination. */
extern const char *const TERMINATION_WORDS[TERMINATION_TIME + 1];

/* On refusal the problem names the line, and `record` is left alone. */
bool record_read(const char *text, Record *record, Problem *problem);
void record_write(const Record *record, Text *text);

bool record_load(const char *path, Record *record, Problem *problem);
bool record_save(const Record *record, const char *path, Problem *problem);
