/* The head of a record: its [Name "value"] lines, and what they set. */
#pragma once

#include "play/record.h"

typedef struct {
    Tag tag;
    int line;
} TagLine;

typedef struct {
    TagLine *lines;
    int count;
} TagList;

/* Reads the tags, skipping a title above them. Leaves `cursor` and `line` at the moves. */
bool tags_read(const char **cursor, int *line, TagList *tags, Problem *problem);
void tags_free(TagList *tags);

/* Starts `record` as the tags say. */
bool tags_start_record(const TagList *tags, Record *record, Problem *problem);

/* Applies the tags that speak of the time after the last move. */
bool tags_finish_record(const TagList *tags, Record *record, Problem *problem);
