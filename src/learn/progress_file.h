/* Counts of what the user has done, in a file that several running copies may share. */
#pragma once

#include "base/problem.h"
#include "base/text.h"
#include "store/results.h"

/* One line of the file: so many times, something of this kind happened in this game. Kinds and
 * games that this version does not know are kept as they are. */
typedef struct {
    char kind[24];
    char game[40];
    char item[40];
    int count;
} Achievement;

typedef struct {
    Achievement *achievements;
    int count;
    bool has_failed; /* the file could not be read or written, and the user has been told */
    Results results; /* from a file of their own */
    bool results_have_failed;
} Progress;

bool progress_read(const char *text, Progress *progress, Problem *problem);
void progress_write(const Progress *progress, Text *text);

/* Always fills in `progress`. A missing file is no failure. */
bool progress_load(Progress *progress, Problem *problem);
void progress_free(Progress *progress);

/* With a count of 1. */
Achievement achievement(const char *kind, const char *game, const char *item);
int progress_times(const Progress *progress, Achievement wanted);

/* Adds to `progress` and to the file, and picks up what other copies have added. A damaged file is
 * left alone. Only the first failure returns false, for one warning. */
bool progress_achieve(Progress *progress, Achievement added, Problem *problem);
