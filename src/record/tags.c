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
#include "record/foreign_tags.h"
#include "record/format.h"
#include "record/prose.h"
#include "record/scanner.h"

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
    int found = find_keyword(name, TAG_NAMES, KNOWN_TAGS);
    free(name);
    return found >= 0 ? (KnownTag)found : KNOWN_TAGS;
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

static const char *value_start(const char *end_of_name)
{
    const char *at = skip_blanks(end_of_name);
    return skip_blanks(at + (*at == ':' || *at == '='));
}

bool begins_tag(const char *text)
{
    if (*text != '[')
        return false;
    const char *name = skip_blanks(text + 1);
    const char *end = name_end(name);
    return end > name &&
           (begins_with_quote(value_start(end)) || tag_named(name, end) != KNOWN_TAGS);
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
    if (tag == TAG_GAME && head->game_is_guessed) {
        free(head->values[tag]);
        head->game_is_guessed = false;
    } else if (head->values[tag]) {
        return strcmp(head->values[tag], value) == 0 ||
               refuse(problem, _("Line %d: The %s tag contradicts the one on line %d"), line,
                      TAG_NAMES[tag], head->lines[tag]);
    }
    head->values[tag] = copy_string(value);
    head->lines[tag] = line;
    return tag != TAG_FORMAT || format_is_known(head, problem);
}

static void keep_tag(Head *head, const char *name, const char *end, const char *value, int line)
{
    Tag tag = {copy_part(name, end - name), copy_string(value), line};
    head->others = grow(head->others, head->other_count, sizeof(Tag));
    head->others[head->other_count++] = tag;
    const Game *game = head->values[TAG_GAME] ? NULL : game_named_by(tag.name, value);
    if (game) {
        set_tag(head, TAG_GAME, game->id, line, NULL);
        head->game_is_guessed = true;
    }
}

static bool read_tag(const char **cursor, int line, Head *head, Problem *problem)
{
    const char *name = skip_blanks(*cursor + 1);
    const char *end = name_end(name);
    const char *at = value_start(end);
    Text value = {0};
    KnownTag tag = tag_named(name, end);
    bool valid = (end > name && read_value(&at, &value)) ||
                 refuse(problem, _("Line %d: A tag is written as [Name \"value\"]"), line);
    if (valid && tag == KNOWN_TAGS)
        keep_tag(head, name, end, text_string(&value), line);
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

/* A chat program may put the sender before the first tag. */
static const char *note_end(const char *note)
{
    const char *end = note;
    while (*end && *end != '\n' && (is_remark(note) || !begins_tag(end)))
        end++;
    return end;
}

static void keep_note(const char **cursor, int line, Head *head)
{
    const char *note = *cursor;
    *cursor = note_end(note);
    text_separate(&head->notes, "\n");
    text_add_bytes(&head->notes, note, *cursor - note);
    if (!is_remark(note) && names_a_move(note, *cursor - note))
        warn_at(&head->warnings, line, _("A move in the text above the tags is passed over"));
}

static void note_moves_above(const char **cursor, int line, Head *head)
{
    head->moves_above = *cursor;
    head->line_of_moves_above = line;
    skip_moves(cursor, &line, 0);
}

/* As in "[25/12/2026, 10:32] Anna:". */
static bool begins_time_stamp(const char *text)
{
    return text[0] == '[' && is_digit(text[1]) && !begins_tag(text);
}

bool head_read(const char **cursor, int *line, Head *head, Problem *problem)
{
    for (;;) {
        const char *start = *cursor = skip_margin(*cursor);
        bool is_above = *start && !head->values[TAG_GAME];
        if (*start == '[' && !begins_time_stamp(start)) {
            if (!read_tag(cursor, *line, head, problem))
                return false;
        } else if (*start == '\n') {
            ++*cursor;
        } else if (is_above && !head->moves_above && is_line_of_moves(start)) {
            note_moves_above(cursor, *line, head);
        } else if (is_above || is_remark(start)) {
            keep_note(cursor, *line, head);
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
    text_free(&head->warnings.text);
}
