#include "play/record_tags.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/typed.h"
#include "base/unicode.h"
#include "games/registry.h"
#include "play/record_format.h"

static const char *const KNOWN_TAGS[] = {"Game",  "Format",   "Options", "Position", "Seat1",
                                         "Seat2", "Seat3",    "Seat4",   "Seat5",    "Seat6",
                                         "Clock", "TimeLeft", "Result",  "Stopped",  "Undone"};

static uint32_t peek_plain(const char *at)
{
    return plain_char(next_char(&at));
}

static void skip_blanks(const char **cursor)
{
    while (**cursor && **cursor != '\n' && (peek_plain(*cursor) == ' ' || peek_plain(*cursor) == 0))
        next_char(cursor);
}

static bool closes_tag(const char *at)
{
    skip_blanks(&at);
    return *at == ']';
}

/* A value ends at the quote before the bracket, so that a stray quote or bracket in it is kept. An
 * editor may have wrapped it over lines. */
static bool read_value(const char **cursor, int *line, Text *value)
{
    uint32_t quote = peek_plain(*cursor);
    bool is_quoted = quote == '"' || quote == '\'';
    if (is_quoted)
        next_char(cursor);
    while (**cursor && !(**cursor == '\n' && (*cursor)[1] == '[')) {
        if (!is_quoted && closes_tag(*cursor))
            return true;
        uint32_t character = next_char(cursor);
        if (is_quoted && plain_char(character) == quote && closes_tag(*cursor))
            return true;
        if (character == '\\' && (**cursor == '"' || **cursor == '\\'))
            character = next_char(cursor);
        *line += character == '\n';
        text_add_char(value, character == '\n' ? ' ' : character);
    }
    return false;
}

static bool read_tag(const char **cursor, int *line, TagList *tags, Problem *problem)
{
    int first_line = *line;
    ++*cursor;
    skip_blanks(cursor);
    const char *name = *cursor;
    while (is_letter(**cursor) || is_digit(**cursor) || **cursor == '_' || **cursor == '-')
        ++*cursor;
    int name_length = (int)(*cursor - name);
    *cursor += **cursor == ':' || **cursor == '=';
    skip_blanks(cursor);
    Text value = {0};
    if (name_length == 0 || !read_value(cursor, line, &value)) {
        text_free(&value);
        return refuse(problem, _("Line %d: A tag is written as [Name \"value\"]"), first_line);
    }
    *cursor = strchr(*cursor, ']') + 1;
    tags->lines = grow(tags->lines, tags->count, sizeof(TagLine));
    tags->lines[tags->count++] =
        (TagLine){{format_string("%.*s", name_length, name), text_release(&value)}, first_line};
    return true;
}

bool tags_read(const char **cursor, int *line, TagList *tags, Problem *problem)
{
    for (;;) {
        skip_blanks(cursor);
        if (**cursor == '[') {
            if (!read_tag(cursor, line, tags, problem))
                return false;
        } else if (**cursor == '\n') {
            ++*cursor;
            ++*line;
        } else if (**cursor && tags->count == 0) {
            *cursor += strcspn(*cursor, "\n");
        } else {
            return true;
        }
    }
}

void tags_free(TagList *tags)
{
    for (int i = 0; i < tags->count; i++) {
        free(tags->lines[i].tag.name);
        free(tags->lines[i].tag.value);
    }
    free(tags->lines);
}

static const TagLine *find_tag(const TagList *tags, const char *name)
{
    for (int i = 0; i < tags->count; i++)
        if (same_name(tags->lines[i].tag.name, name))
            return &tags->lines[i];
    return NULL;
}

static bool refuse_tag(const TagLine *tag, Problem *problem)
{
    return refuse_at(problem, _("Line %d"), tag->line);
}

static bool is_known(const char *name)
{
    for (int i = 0; i < COUNT_OF(KNOWN_TAGS); i++)
        if (same_name(name, KNOWN_TAGS[i]))
            return true;
    return false;
}

static bool none_conflict(const TagList *tags, Problem *problem)
{
    for (int known = 0; known < COUNT_OF(KNOWN_TAGS); known++) {
        const TagLine *first = find_tag(tags, KNOWN_TAGS[known]);
        for (const TagLine *later = first; first && later < tags->lines + tags->count; later++)
            if (same_name(later->tag.name, first->tag.name) &&
                strcmp(later->tag.value, first->tag.value) != 0)
                return refuse(problem, _("Line %d: The %s tag contradicts the one on line %d"),
                              later->line, KNOWN_TAGS[known], first->line);
    }
    return true;
}

static bool format_is_known(const TagLine *format, Problem *problem)
{
    int64_t version = RECORD_FORMAT;
    if (format && !read_number(format->tag.value, 1, INT32_MAX, &version, problem))
        return refuse_tag(format, problem);
    return version <= RECORD_FORMAT ||
           refuse(problem, _("This record was written by a newer version of Oddboard (format %d)"),
                  (int)version);
}

static bool read_time_left(const char *typed, Record *record, Problem *problem)
{
    for (Seat seat = 0; seat < record->rules->seat_count; seat++) {
        char *end = NULL;
        record->clocks[seat] = strtoll(typed, &end, 10);
        if (end == typed || record->clocks[seat] < 0 || record->clocks[seat] > INT32_MAX)
            return refuse(problem, _("TimeLeft needs the milliseconds of each seat"));
        typed = end;
    }
    return true;
}

static bool read_seats(const TagList *tags, Record *record, Problem *problem)
{
    for (Seat seat = 0; seat < record->rules->seat_count; seat++) {
        char name[] = {'S', 'e', 'a', 't', (char)('1' + seat), '\0'};
        const TagLine *tag = find_tag(tags, name);
        if (tag && !player_read(tag->tag.value, &record->seats[seat], problem))
            return refuse_tag(tag, problem);
    }
    const TagLine *clock = find_tag(tags, "Clock");
    TimeControl time_control = {0};
    if (clock && !time_control_read(clock->tag.value, &time_control, problem))
        return refuse_tag(clock, problem);
    record_set_clocks(record, time_control);
    const TagLine *left = find_tag(tags, "TimeLeft");
    return !left || read_time_left(left->tag.value, record, problem) || refuse_tag(left, problem);
}

bool tags_start_record(const TagList *tags, Record *record, Problem *problem)
{
    if (!format_is_known(find_tag(tags, "Format"), problem) || !none_conflict(tags, problem))
        return false;
    const TagLine *name = find_tag(tags, "Game");
    if (!name)
        return refuse(problem, _("There is no Game tag, such as [Game \"%s\"]"), game_at(0)->id);
    const Game *game = game_find(name->tag.value, problem);
    if (!game)
        return refuse_tag(name, problem);
    Options options = options_usual(game->options);
    const TagLine *chosen = find_tag(tags, "Options");
    if (chosen && !options_read(game->options, chosen->tag.value, &options, problem))
        return refuse_tag(chosen, problem);
    const TagLine *position = find_tag(tags, "Position");
    if (!record_start(record, game, &options, position ? position->tag.value : NULL, problem))
        return position && refuse_tag(position, problem);
    for (int i = 0; i < tags->count; i++)
        if (!is_known(tags->lines[i].tag.name))
            record_add_tag(record, tags->lines[i].tag.name, tags->lines[i].tag.value);
    return read_seats(tags, record, problem);
}

static bool read_stoppage(const char *typed, Record *record, Problem *problem)
{
    char word[16];
    int length = (int)strcspn(typed, " ");
    format_into(word, sizeof word, "%.*s", length, typed);
    int stoppage = find_name(word, STOPPAGE_WORDS, COUNT_OF(STOPPAGE_WORDS));
    int64_t seat = 0;
    if (stoppage < 0 || !read_number(typed + length, 1, record->rules->seat_count, &seat, NULL))
        return refuse(problem, _("Stopped is resignation, agreement or time, and then a seat"));
    if (!record_is_over(record))
        record_stop(record, (Stoppage)stoppage, (Seat)seat - 1);
    return true;
}

/* Undone moves are a convenience, so those that no longer fit a record edited by hand just go. */
static void read_undone(const char *typed, Record *record)
{
    char *moves = copy_string(typed);
    char *rest = NULL;
    const char *move = strtok_r(moves, " ", &rest);
    while (move && record_play_typed(record, move, NULL))
        move = strtok_r(NULL, " ", &rest);
    free(moves);
}

bool tags_finish_record(const TagList *tags, Record *record, Problem *problem)
{
    int played = record->history.length;
    const TagLine *undone = find_tag(tags, "Undone");
    if (undone)
        read_undone(undone->tag.value, record);
    const TagLine *stopped = find_tag(tags, "Stopped");
    if (stopped && !read_stoppage(stopped->tag.value, record, problem))
        return refuse_tag(stopped, problem);
    history_seek(&record->history, played);
    return true;
}
