#include "base/ini_file.h"

#include <ini.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/names.h"
#include "base/quoted.h"
#include "base/typed.h"

/* inih sees only as much of a line as its buffer holds, so values are taken from here. */
typedef struct {
    IniReader *reader;
    const char *rest;
    char *line;
    int number;
    bool is_above_entries;
    int refused_line;
    Problem refusal;
} Lines;

static bool is_title(const IniReader *reader, const char *line)
{
    char word[32];
    format_into(word, sizeof word, "%.*s", (int)strcspn(line, " \t:"), line);
    return line[0] != '[' && (strchr(";#", line[0]) || !strchr(line, '=')) &&
           (!is_letter(line[0]) || !nearest_name(word, reader->keys, reader->key_count));
}

/* Indents go, because inih would take such a line for the rest of the one above. */
static char *feed_line(char *buffer, int size, void *context)
{
    Lines *lines = context;
    if (!*lines->rest)
        return NULL;
    const char *start = skip_blanks(lines->rest);
    size_t length = strcspn(start, "\n");
    free(lines->line);
    lines->line = copy_part(start, length);
    lines->rest = start + length + (start[length] == '\n');
    lines->number++;
    lines->is_above_entries = lines->is_above_entries && is_title(lines->reader, lines->line);
    format_into(buffer, size - 2, "%s", lines->is_above_entries ? "" : lines->line);
    return buffer;
}

static char *value_of(const char *line)
{
    const char *start = skip_blanks(line + strcspn(line, "=:") + 1);
    Text quoted = {0};
    const char *end = start;
    if (begins_with_quote(start) && read_quoted(&end, ";#", &quoted))
        return text_release(&quoted);
    text_free(&quoted);
    while (*end && !(strchr(";#", *end) && strchr(" \t", end[-1])))
        end++;
    return copy_part(start, trimmed_length(start, end - start));
}

static int take_entry(void *context, const char *section, const char *key, const char *cut_value)
{
    (void)cut_value;
    Lines *lines = context;
    char *value = value_of(lines->line);
    Problem problem;
    bool valid = lines->reader->take(lines->reader, section, key, value, &problem);
    if (!valid && lines->refused_line == 0) {
        lines->refused_line = lines->number;
        lines->refusal = problem;
    }
    free(value);
    return valid;
}

bool ini_read(IniReader *reader, const char *text, Problem *problem)
{
    Lines lines = {.reader = reader, .rest = text, .is_above_entries = true};
    int bad_line = ini_parse_stream(feed_line, &lines, take_entry, &lines);
    free(lines.line);
    if (bad_line == 0)
        return true;
    problem_set(problem, "%s",
                bad_line == lines.refused_line ? lines.refusal.text
                                               : _("A setting is written as name = value"));
    return refuse_at(problem, _("Line %d"), bad_line);
}
