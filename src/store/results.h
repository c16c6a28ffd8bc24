/* How each finished game came out, and for whom, in a file that several running copies may share.
 * See docs/learning.md for its format. */
#pragma once

#include "record/record.h"

typedef enum {
    PLAYED_FAIRLY,
    PLAYED_WITH_HELP,
    PLAYED_FROM_SET_UP, /* without help, but not from the usual start */
    PLAYED_KINDS
} Played;

typedef enum { VERDICT_WIN, VERDICT_DRAW, VERDICT_LOSS, VERDICT_KINDS } Verdict;

/* Whoever made a seat's first move. */
typedef struct {
    int side; /* the first seat of its team */
    int place;
    Verdict verdict;
    char player[16]; /* "human", a level, or "ugi" */
    char name[NAME_BYTES];
} Participant;

typedef struct {
    char id[24];
    char game[40];
    char date[16];
    Played played;
    int seat_count;
    Participant seats[MAX_SEATS];
} Result;

/* In the order of play. */
typedef struct {
    Result *games;
    int count;
} Results;

/* Of a game that is over, and has an Id. */
Result result_of(const Record *record);

bool participant_is_human(const Participant *participant);

bool results_read(const char *text, Results *results, Problem *problem);
void results_write(const Results *results, Text *text);

/* Always fills in `results`. A missing file is no failure. */
bool results_load(Results *results, Problem *problem);
void results_free(Results *results);

/* NULL unless a game with this Id has been counted. */
const Result *results_find(const Results *results, const char *id);

/* Adds a game to `results` and to the file, unless its Id is there, and picks up what other copies
 * have added. A damaged file is left alone. */
bool results_add(Results *results, const Result *result, Problem *problem);
