#include "record/record.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/bits.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "model/notation.h"

bool record_start(Record *record, const Game *game, const Options *options, const char *position,
                  Problem *problem)
{
    Position start;
    Options settled = *options;
    if (!position && !options_settle(game, &settled, problem))
        return false;
    Rules *rules = position ? position_read(game, options, position, &start, problem)
                            : rules_new(game, &settled);
    if (!rules)
        return false;
    *record = (Record){.rules = rules};
    record->history = history_new(rules, position ? &start : &rules->start);
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        record->seats[seat] = usual_player(seat);
    return true;
}

static void drop_comments_after(Record *record, int moves)
{
    while (record->comment_count > 0 &&
           record->comments[record->comment_count - 1].moves_before > moves)
        free(record->comments[--record->comment_count].text);
}

void tags_free(Tag *tags, int count)
{
    for (int i = 0; i < count; i++) {
        free(tags[i].name);
        free(tags[i].value);
    }
    free(tags);
}

void record_free(Record *record)
{
    tags_free(record->tags, record->tag_count);
    drop_comments_after(record, -1);
    free(record->comments);
    history_free(record->history);
    rules_free(record->rules);
    *record = (Record){0};
}

void record_play(Record *record, Move move)
{
    History *history = record->history;
    if (history_ply(history, history_length(history))->move != move) {
        drop_comments_after(record, history_length(history));
        record->termination = TERMINATION_NONE;
    }
    history_play(history, move);
}

bool record_play_typed(Record *record, const char *typed, Problem *problem)
{
    Move move = NO_MOVE;
    if (record_is_over(record))
        return refuse(problem, _("The game is over"));
    if (move_read(record->rules, history_position(record->history), typed, &move, problem) !=
        READ_MOVE)
        return false;
    record_play(record, move);
    return true;
}

void record_set_clocks(Record *record, TimeControl time_control)
{
    record->time_control = time_control;
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        record->clocks[seat] = time_control.base;
}

void record_add_tag(Record *record, const char *name, const char *value)
{
    record->tags = grow(record->tags, record->tag_count, sizeof(Tag));
    record->tags[record->tag_count++] = (Tag){copy_string(name), copy_string(value)};
}

void record_add_date(Record *record)
{
    time_t now = time(NULL);
    struct tm today;
    char date[32];
    if (localtime_r(&now, &today) && strftime(date, sizeof date, "%Y-%m-%d", &today))
        record_add_tag(record, "Date", date);
}

void record_add_comment(Record *record, const char *text)
{
    /* The format has no way to hold a closing brace. */
    char *kept = copy_string(text);
    for (char *at = kept; *at; at++)
        if (*at == '}')
            *at = ')';
    record->comments = grow(record->comments, record->comment_count, sizeof(Comment));
    record->comments[record->comment_count++] = (Comment){history_length(record->history), kept};
}

void record_stop(Record *record, Termination termination, Seat seat)
{
    History *history = record->history;
    drop_comments_after(record, history_length(history));
    history_forget_undone(history);
    record->termination = termination;
    record->stopped_by = seat;
}

Termination record_termination(const Record *record)
{
    return history_length(record->history) == history_recorded(record->history)
               ? record->termination
               : TERMINATION_NONE;
}

bool record_is_over(const Record *record)
{
    return record_termination(record) != TERMINATION_NONE ||
           history_ending(record->history) != ENDING_NONE;
}

SeatSet record_winners(const Record *record)
{
    Termination termination = record_termination(record);
    if (termination == TERMINATION_RESIGNATION || termination == TERMINATION_TIME)
        return rivals_of(record->rules, record->stopped_by);
    return history_position(record->history)->winners;
}

void record_write_result(const Record *record, Text *text)
{
    SeatSet winners = record_winners(record);
    text_add(text, !record_is_over(record) ? "ongoing" : winners ? "win" : "draw");
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        if (seat_in(winners, seat))
            text_addf(text, " %d", seat + 1);
}

SeatSet record_humans(const Record *record)
{
    SeatSet humans = 0;
    for (Seat seat = 0; seat < record->rules->seat_count; seat++)
        if (record_is_human(record, seat))
            humans |= seat_set(seat);
    return humans;
}

Seat record_only_human(const Record *record)
{
    SeatSet humans = record_humans(record);
    return count_bits(humans) == 1 ? lowest_bit(humans) : NO_SEAT;
}
