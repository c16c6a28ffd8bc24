/* The head of a record: its [Name "value"] lines, and what they set. */
#pragma once

#include "record/record.h"

typedef enum {
    TAG_GAME,
    TAG_FORMAT,
    TAG_OPTIONS,
    TAG_POSITION,
    TAG_SEAT,
    TAG_NAME = TAG_SEAT + MAX_SEATS,
    TAG_BEGAN = TAG_NAME + MAX_SEATS,
    TAG_CLOCK = TAG_BEGAN + MAX_SEATS,
    TAG_TIME_LEFT,
    TAG_RESULT,
    TAG_STOPPED,
    TAG_UNDONE,
    TAG_ID,
    TAG_HELPED,
    TAG_DEPARTED,
    KNOWN_TAGS
} KnownTag;

extern const char *const TAG_NAMES[KNOWN_TAGS];

typedef struct {
    char *values[KNOWN_TAGS]; /* NULL for a tag that is missing or empty */
    int lines[KNOWN_TAGS];
    int format; /* 0 unless the Format tag says */
    Tag *others;
    int other_count;
    Text notes;              /* a title, and remarks between the tags */
    bool game_is_guessed;    /* from a foreign tag, so that ours may follow */
    const char *moves_above; /* where such begin, or NULL */
    int line_of_moves_above;
    Warnings warnings;
} Head;

/* Leaves `cursor` and `line` at the moves. */
bool head_read(const char **cursor, int *line, Head *head, Problem *problem);
void head_free(Head *head);

/* Whether a bracket opens a tag, as that of "[Quoted text hidden]" does not. */
bool begins_tag(const char *text);

/* Whether a line is a remark, in any of the ways that people mark one. */
bool is_remark(const char *line);

/* Puts the line of `tag` before the problem. */
void locate_tag(const Head *head, KnownTag tag, Problem *problem);

#define refuse_tag(...) (locate_tag(__VA_ARGS__), false)
