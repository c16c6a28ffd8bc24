/* Lines of "name = value" under [sections], as people edit them: with a title, indents, quotes of
 * any kind, comments after ";" or "#", and of any length. */
#pragma once

#include "base/problem.h"
#include "base/text.h"

typedef struct {
    const char *section;
    const char *key;
    const char *value;
    /* Offsets in the text: of the value as it is written, quotes and all, and of the next line. */
    size_t start;
    size_t end;
    size_t next_line;
} IniEntry;

typedef struct IniReader IniReader;

/* The first member of a larger struct, which holds what is being read. */
struct IniReader {
    /* Tells a title above the entries from an entry that is badly written. */
    const char *const *keys;
    int key_count;

    bool (*take)(IniReader *reader, const IniEntry *entry, Problem *problem);
};

/* Takes every entry that it can. The problem names the first line that makes no sense. */
bool ini_read(IniReader *reader, const char *text, Problem *problem);

/* Each of these changes the text that `entry` was read from, and leaves its comments alone. */
void ini_replace_value(Text *text, const IniEntry *entry, const char *written);
/* Adds whole lines after the entry's own; for a NULL entry, at the end. */
void ini_add_lines(Text *text, const IniEntry *entry, const char *lines);
