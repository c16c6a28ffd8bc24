#include "record/tags.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/names.h"
#include "base/quoted.h"
#include "base/typed.h"
#include "base/unicode.h"
#include "base/words.h"
#include "record/format.h"

// clang-format off
const char *const TAG_NAMES[KNOWN_TAGS] = {
    "Game", "Format", "Options", "Position",
    "Seat1", "Seat2", "Seat3", "Seat4", "Seat5", "Seat6",
    "Name1", "Name2", "Name3", "Name4", "Name5", "Name6",
    "Began1", "Began2", "Began3", "Began4", "Began5", "Began6",
    "Clock", "TimeLeft", "Result", "Stopped", "Undone", "Id", "Helped", "Departed"};
// clang-format on

/* KNOWN_TAGS for any other. */
static KnownTag tag_named(const char *start, const char *end)
{
    char *name = copy_part(start, end - start);
    int found = find_name(name, TAG_NAMES, KNOWN_TAGS);
    bool is_known = found >= 0 && same_name(name, TAG_NAMES[found]);
    free(name);
    return is_known ? (KnownTag)found : KNOWN_TAGS;
}

static const char *word_end(const char *at)
{
    while (*at && !strchr("[]:=", *at) && peek_plain(at) != ' ' && !begins_with_quote(at))
        next_char(&at);
    return at;
}

/* A name is one word, but for the likes of "Seat 1". */
static const char *name_end(const char *name)
{
    const char *first_end = word_end(name);
    const char *second = skip_blanks(first_end);
    const char *second_end = word_end(second);
    bool has_two_words = second_end > second && tag_named(name, first_end) == KNOWN_TAGS &&
                         tag_named(name, second_end) != KNOWN_TAGS;
    return has_two_words ? second_end : first_end;
}

/* Leaves `cursor` at the closing bracket, if there is one. */
static bool read_value(const char **cursor, Text *value)
{
    if (begins_with_quote(*cursor))
        return read_quoted(cursor, "]", value) && **cursor == ']';
    size_t length = strcspn(*cursor, "]\n");
    text_add_bytes(value, *cursor, trimmed_length(*cursor, length));
    *cursor += length;
    return **cursor == ']';
}

void locate_tag(const Head *head, KnownTag tag, Problem *problem)
{
    problem_locate(problem, _("Line %d"), head->lines[tag]);
}

/* Checked at once, since what follows in a newer format may make no sense here. */
static bool format_is_known(Head *head, Problem *problem)
{
    int64_t version = 0;
    if (!read_number(head->values[TAG_FORMAT], 1, INT32_MAX, &version, problem))
        return refuse_tag(head, TAG_FORMAT, problem);
    head->format = (int)version;
    return version <= RECORD_FORMAT ||
           refuse(problem, _("This record was written by a newer version of Oddboard (format %d)"),
                  (int)version);
}

static bool set_tag(Head *head, KnownTag tag, const char *value, int line, Problem *problem)
{
    if (!*skip_blanks(value))
        return true;
    if (head->values[tag])
        return strcmp(head->values[tag], value) == 0 ||
               refuse(problem, _("Line %d: The %s tag contradicts the one on line %d"), line,
                      TAG_NAMES[tag], head->lines[tag]);
    head->values[tag] = copy_string(value);
    head->lines[tag] = line;
    return tag != TAG_FORMAT || format_is_known(head, problem);
}

static void keep_tag(Head *head, const char *name, const char *end, const char *value)
{
    head->others = grow(head->others, head->other_count, sizeof(Tag));
    head->others[head->other_count++] = (Tag){copy_part(name, end - name), copy_string(value)};
}

static bool read_tag(const char **cursor, int line, Head *head, Problem *problem)
{
    const char *name = skip_blanks(*cursor + 1);
    const char *end = name_end(name);
    const char *at = skip_blanks(end);
    at = skip_blanks(at + (*at == ':' || *at == '='));
    Text value = {0};
    KnownTag tag = tag_named(name, end);
    bool valid = (end > name && read_value(&at, &value)) ||
                 refuse(problem, _("Line %d: A tag is written as [Name \"value\"]"), line);
    if (valid && tag == KNOWN_TAGS)
        keep_tag(head, name, end, text_string(&value));
    else if (valid)
        valid = set_tag(head, tag, text_string(&value), line, problem);
    text_free(&value);
    *cursor = at + valid;
    return valid;
}

bool is_remark(const char *line)
{
    return *line && strchr("#;%", *line);
}

static void keep_note(const char **cursor, Head *head)
{
    size_t length = strcspn(*cursor, "\n");
    text_separate(&head->notes, "\n");
    text_add_bytes(&head->notes, *cursor, length);
    *cursor += length;
}

bool head_read(const char **cursor, int *line, Head *head, Problem *problem)
{
    for (;;) {
        const char *start = *cursor = skip_blanks(*cursor);
        if (*start == '[') {
            if (!read_tag(cursor, *line, head, problem))
                return false;
        } else if (*start == '\n') {
            ++*cursor;
        } else if (is_remark(start) || (*start && !head->values[TAG_GAME])) {
            keep_note(cursor, head);
        } else {
            return true;
        }
        *line += count_in(start, *cursor - start, '\n');
    }
}

void head_free(Head *head)
{
    for (KnownTag tag = 0; tag < KNOWN_TAGS; tag++)
        free(head->values[tag]);
    tags_free(head->others, head->other_count);
    text_free(&head->notes);
}
