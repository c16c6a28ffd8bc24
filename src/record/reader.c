#include "record/format.h"

#include <stdlib.h>
#include <string.h>

#include "base/files.h"
#include "base/i18n.h"
#include "base/names.h"
#include "base/typed.h"
#include "games/registry.h"
#include "record/moves.h"
#include "record/tags.h"

static bool start_game(const Head *head, Record *record, Problem *problem)
{
    if (!head->values[TAG_GAME])
        return refuse(problem, _("There is no Game tag, such as [Game \"%s\"]"), game_at(0)->id);
    const Game *game = game_find(head->values[TAG_GAME], problem);
    if (!game)
        return refuse_tag(head, TAG_GAME, problem);
    Options options = options_usual(game->options);
    const char *chosen = head->values[TAG_OPTIONS];
    if (chosen && !options_read(game->options, chosen, &options, problem))
        return refuse_tag(head, TAG_OPTIONS, problem);
    return record_start(record, game, &options, head->values[TAG_POSITION], problem) ||
           refuse_tag(head, TAG_POSITION, problem);
}

static bool read_seats(const Head *head, Record *record, Problem *problem)
{
    for (Seat seat = 0; seat < record->rules->seat_count; seat++) {
        const char *player = head->values[TAG_SEAT + seat];
        if (player && !player_read(player, &record->seats[seat], problem))
            return refuse_tag(head, TAG_SEAT + seat, problem);
    }
    return true;
}

static bool read_time_left(const char *typed, Record *record, Problem *problem)
{
    for (Seat seat = 0; seat < record->rules->seat_count; seat++) {
        char *end = NULL;
        Milliseconds left = strtoll(typed, &end, 10);
        if (end == typed || left < 0 || (*end && !strchr(" ,", *end)))
            return refuse(problem, _("TimeLeft needs the milliseconds of each seat"));
        record->clocks[seat] = left < MOST_TIME_LEFT ? left : MOST_TIME_LEFT;
        typed = end + (*end == ',');
    }
    return true;
}

static bool read_clocks(const Head *head, Record *record, Problem *problem)
{
    const char *clock = head->values[TAG_CLOCK];
    const char *left = head->values[TAG_TIME_LEFT];
    TimeControl time_control = {0};
    if (clock && !time_control_read(clock, &time_control, problem))
        return refuse_tag(head, TAG_CLOCK, problem);
    record_set_clocks(record, time_control);
    return !left || read_time_left(left, record, problem) ||
           refuse_tag(head, TAG_TIME_LEFT, problem);
}

static bool read_termination(const char *typed, Record *record, Problem *problem)
{
    typed = skip_blanks(typed);
    char word[16];
    int length = (int)strcspn(typed, " ");
    format_into(word, sizeof word, "%.*s", length, typed);
    int termination = find_name(word, TERMINATION_WORDS, COUNT_OF(TERMINATION_WORDS));
    int64_t seat = 0;
    if (termination < 0 || !read_number(typed + length, 1, record->rules->seat_count, &seat, NULL))
        return refuse(problem, _("Stopped is resignation, agreement or time, and then a seat"));
    if (!record_is_over(record))
        record_stop(record, (Termination)termination, (Seat)seat - 1);
    return true;
}

/* Applies the tags that speak of the time after the last move. */
static bool read_sequel(const Head *head, Record *record, Problem *problem)
{
    int played = history_length(record->history);
    /* Undone moves are a convenience, so those that no longer fit an edited record just go. */
    if (head->values[TAG_UNDONE])
        record_read_moves(head->values[TAG_UNDONE], 0, record, NULL);
    const char *stopped = head->values[TAG_STOPPED];
    if (stopped && !read_termination(stopped, record, problem))
        return refuse_tag(head, TAG_STOPPED, problem);
    history_seek(record->history, played);
    return true;
}

static bool start_record(const Head *head, Record *record, Problem *problem)
{
    if (!start_game(head, record, problem))
        return false;
    for (int i = 0; i < head->other_count; i++)
        record_add_tag(record, head->others[i].name, head->others[i].value);
    if (head->notes.length > 0)
        record_add_comment(record, text_string(&head->notes));
    return read_seats(head, record, problem) && read_clocks(head, record, problem);
}

bool record_read(const char *text, Record *record, Problem *problem)
{
    if (!text[strspn(text, " \t\n")])
        return refuse(problem, _("The file is empty"));
    Head head = {0};
    Record read = {0};
    int line = 1;
    bool valid = head_read(&text, &line, &head, problem) && start_record(&head, &read, problem) &&
                 record_read_moves(text, line, &read, problem) &&
                 read_sequel(&head, &read, problem);
    head_free(&head);
    if (valid)
        *record = read;
    else
        record_free(&read);
    return valid;
}

bool record_load(const char *path, Record *record, Problem *problem)
{
    Text text = {0};
    bool loaded =
        file_read(path, &text, problem) &&
        (record_read(text_string(&text), record, problem) || refuse_at(problem, "%s", path));
    text_free(&text);
    return loaded;
}
