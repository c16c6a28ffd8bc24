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
    const char *text;
    const char *rest;
    char *line;
    size_t line_start;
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
    lines->line_start = start - lines->text;
    lines->rest = start + length + (start[length] == '\n');
    lines->number++;
    lines->is_above_entries = lines->is_above_entries && is_title(lines->reader, lines->line);
    format_into(buffer, size - 2, "%s", lines->is_above_entries ? "" : lines->line);
    return buffer;
}

/* Reads the value that begins at `start`, and returns the bytes that it is written in. */
static size_t read_value(const char *start, Text *value)
{
    const char *end = start;
    if (begins_with_quote(start) && read_quoted(&end, ";#", value))
        return trimmed_length(start, end - start);
    while (*end && !(strchr(";#", *end) && strchr(" \t", end[-1])))
        end++;
    text_truncate(value, 0);
    text_add_bytes(value, start, trimmed_length(start, end - start));
    return value->length;
}

static int take_entry(void *context, const char *section, const char *key, const char *cut_value)
{
    (void)cut_value;
    Lines *lines = context;
    const char *start = skip_blanks(lines->line + strcspn(lines->line, "=:") + 1);
    size_t offset = lines->line_start + (start - lines->line);
    Text value = {0};
    size_t length = read_value(start, &value);
    IniEntry entry = {
        section, key, text_string(&value), offset, offset + length, lines->rest - lines->text};
    Problem problem;
    bool valid = lines->reader->take(lines->reader, &entry, &problem);
    if (!valid && lines->refused_line == 0) {
        lines->refused_line = lines->number;
        lines->refusal = problem;
    }
    text_free(&value);
    return valid;
}

bool ini_read(IniReader *reader, const char *text, Problem *problem)
{
    Lines lines = {.reader = reader, .text = text, .rest = text, .is_above_entries = true};
    int bad_line = ini_parse_stream(feed_line, &lines, take_entry, &lines);
    free(lines.line);
    if (bad_line == 0)
        return true;
    problem_set(problem, "%s",
                bad_line == lines.refused_line ? lines.refusal.text
                                               : _("A setting is written as name = value"));
    return refuse_at(problem, _("Line %d"), bad_line);
}

static void splice(Text *text, size_t start, size_t end, const char *before, const char *inserted,
                   const char *after)
{
    char *old = text_release(text);
    text_addf(text, "%.*s%s%s%s%s", (int)start, old, before, inserted, after, old + end);
    free(old);
}

void ini_replace_value(Text *text, const IniEntry *entry, const char *written)
{
    /* A comment begins only after a space, unless it follows a quote. */
    bool is_spaced = strchr(" \t\n", text->bytes[entry->end]) != NULL;
    splice(text, entry->start, entry->end, "", written, is_spaced ? "" : " ");
}

void ini_add_lines(Text *text, const IniEntry *entry, const char *lines)
{
    size_t place = entry ? entry->next_line : text->length;
    splice(text, place, place, place > 0 && text->bytes[place - 1] != '\n' ? "\n" : "", lines, "");
}
