#include "tui/terminal/typed_lines.h"

#include <stdlib.h>
#include <string.h>

#include <readline/history.h>
#include <readline/readline.h>

#include "base/encoding.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/words.h"

enum { REMEMBERED_LINES = 500, LONGEST_REMEMBERED = 1024 };

static const char HISTORY_FILE[] = "history";

/* Readline works in the locale's encoding, and the file is UTF-8. */
static void add_line(const char *line)
{
    char *encoded = locale_is_legacy() ? to_locale(line) : copy_string(line);
    add_history(encoded);
    free(encoded);
}

static void recall(char *lines)
{
    while (*lines) {
        const char *line = next_line(&lines);
        if (*line)
            add_line(line);
    }
}

void typed_lines_load(void)
{
    stifle_history(REMEMBERED_LINES);
    char *path = state_path(HISTORY_FILE);
    Text lines = {0};
    if (path && file_read(path, &lines, NULL) && lines.bytes)
        recall(lines.bytes);
    text_free(&lines);
    free(path);
}

void typed_lines_save(Text *new_lines)
{
    if (new_lines->length == 0)
        return;
    char *path = state_path(HISTORY_FILE);
    rl_clear_history();
    typed_lines_load();
    recall(new_lines->bytes);
    text_free(new_lines);
    Text lines = {0};
    for (HIST_ENTRY **entry = history_list(); entry && *entry; entry++) {
        char *line = from_locale((*entry)->line);
        text_addf(&lines, "%s\n", line);
        free(line);
    }
    if (make_parents(path, NULL))
        file_write(path, text_string(&lines), NULL);
    text_free(&lines);
    free(path);
}

void typed_lines_add(Text *new_lines, const char *line)
{
    const HIST_ENTRY *last = history_get(history_base + history_length - 1);
    if (!*line || strlen(line) > LONGEST_REMEMBERED || (last && strcmp(last->line, line) == 0))
        return;
    add_line(line);
    using_history();
    text_addf(new_lines, "%s\n", line);
}
