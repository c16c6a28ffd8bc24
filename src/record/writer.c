#include "record/format.h"

#include "base/files.h"
#include "base/quoted.h"
#include "model/notation.h"
#include "record/tags.h"

const char *const TERMINATION_WORDS[] = {
    [TERMINATION_NONE] = "normal",
    [TERMINATION_RESIGNATION] = "resignation",
    [TERMINATION_AGREEMENT] = "agreement",
    [TERMINATION_TIME] = "time",
};

static void write_tag(Text *text, const char *name, const char *value)
{
    text_addf(text, "[%s ", name);
    write_quoted(text, value);
    text_add(text, "]\n");
}

/* Writes the tag unless `value` is empty, and empties `value` for the next. */
static void flush_tag(Text *text, KnownTag tag, Text *value)
{
    if (value->length > 0)
        write_tag(text, TAG_NAMES[tag], text_string(value));
    text_free(value);
}

static void write_setup(const Record *record, Text *text)
{
    const Rules *rules = record->rules;
    Text value = {0};
    write_tag(text, TAG_NAMES[TAG_GAME], rules->game->id);
    text_addf(&value, "%d", RECORD_FORMAT);
    flush_tag(text, TAG_FORMAT, &value);
    options_write(rules->game->options, &rules->options, &value);
    flush_tag(text, TAG_OPTIONS, &value);
    const Position *start = &history_ply(record->history, 0)->position;
    if (!is_start(rules, start))
        rules->game->notation->write_position(rules, start, &value);
    flush_tag(text, TAG_POSITION, &value);
}

static void write_seats(const Record *record, Text *text)
{
    Text value = {0};
    for (Seat seat = 0; seat < record->rules->seat_count; seat++) {
        player_write(&record->seats[seat], &value);
        flush_tag(text, TAG_SEAT + seat, &value);
    }
    if (record->time_control.base == 0)
        return;
    time_control_write(record->time_control, &value);
    flush_tag(text, TAG_CLOCK, &value);
    for (Seat seat = 0; seat < record->rules->seat_count; seat++) {
        text_separate(&value, " ");
        text_addf(&value, "%lld", (long long)record->clocks[seat]);
    }
    flush_tag(text, TAG_TIME_LEFT, &value);
}

/* Adds the comments that stand after so many moves, from comment `*next` on. */
static void write_comments(const Record *record, int moves, int *next, Text *text)
{
    for (; *next < record->comment_count && record->comments[*next].moves_before <= moves; ++*next)
        if (record->comments[*next].moves_before == moves) {
            bool begins_line = text->length == 0 || text->bytes[text->length - 1] == '\n';
            text_addf(text, "%s{%s}", begins_line ? "" : " ", record->comments[*next].text);
        }
}

static void write_state(const Record *record, Text *text)
{
    Text value = {0};
    record_write_result(record, &value);
    flush_tag(text, TAG_RESULT, &value);
    if (record->termination != TERMINATION_NONE)
        text_addf(&value, "%s %d", TERMINATION_WORDS[record->termination], record->stopped_by + 1);
    flush_tag(text, TAG_STOPPED, &value);
    for (int i = history_length(record->history), comment = 0;
         i < history_recorded(record->history); i++) {
        text_separate(&value, " ");
        text_add(&value, recorded_move_name(record->history, i, MOVE_IN_FULL).text);
        write_comments(record, i + 1, &comment, &value);
    }
    flush_tag(text, TAG_UNDONE, &value);
}

static void write_moves(const Record *record, Text *text)
{
    const History *history = record->history;
    int comment = 0;
    if (record->comment_count > 0 && record->comments[0].moves_before == 0)
        text_add(text, "\n");
    write_comments(record, 0, &comment, text);
    for (int i = 0, round = 0; i < history_length(history); i++) {
        if (history_begins_round(history, i))
            text_addf(text, "\n%d.", ++round);
        text_addf(text, " %s", recorded_move_name(history, i, MOVE_IN_FULL).text);
        write_comments(record, i + 1, &comment, text);
    }
    text_add(text, "\n");
}

void record_write(const Record *record, Text *text)
{
    write_setup(record, text);
    for (int i = 0; i < record->tag_count; i++)
        write_tag(text, record->tags[i].name, record->tags[i].value);
    write_seats(record, text);
    write_state(record, text);
    write_moves(record, text);
}

bool record_save(const Record *record, const char *path, Problem *problem)
{
    Text text = {0};
    record_write(record, &text);
    bool saved = file_write(path, text_string(&text), problem);
    text_free(&text);
    return saved;
}
