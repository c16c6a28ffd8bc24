/* Lines of "name = value" under [sections], as people edit them: with a title, indents, quotes of
 * any kind, comments after ";" or "#", and of any length. */
#pragma once

#include "base/problem.h"

typedef struct IniReader IniReader;

/* The first member of a larger struct, which holds what is being read. */
struct IniReader {
    /* Tells a title above the entries from an entry that is badly written. */
    const char *const *keys;
    int key_count;

    bool (*take)(IniReader *reader, const char *section, const char *key, const char *value,
                 Problem *problem);
};

/* Takes every entry that it can. The problem names the first line that makes no sense. */
bool ini_read(IniReader *reader, const char *text, Problem *problem);
