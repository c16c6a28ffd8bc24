#include "store/results.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/files.h"
#include "base/i18n.h"
#include "base/lock.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/random.h"
#include "base/typed.h"
#include "base/words.h"

static const char FILE_NAME[] = "results";
static const char FIRST_WORD[] = "oddboard-results";
static const char *const PLAYED[PLAYED_KINDS] = {"fair", "helped", "set-up"};
static const char *const VERDICTS[VERDICT_KINDS] = {"win", "draw", "loss"};

enum { RESULTS_FORMAT = 1 };

static Participant participant_of(const Record *record, const Outcome *outcome, Seat seat)
{
    const Starter *starter = &record->starters[seat];
    const Player *player = starter->is_replaced ? &starter->player : &record->seats[seat];
    Participant participant = {.side = lowest_bit(record->rules->teams[seat]),
                               .place = outcome->places[seat],
                               .verdict = VERDICT_LOSS};
    if (seat_in(outcome->winners, seat))
        participant.verdict = VERDICT_WIN;
    else if (!outcome->winners && outcome->places[seat] == 1)
        participant.verdict = VERDICT_DRAW;

    Text text = {0};
    player_write(player, &text);
    format_into(participant.player, sizeof participant.player, "%.*s",
                (int)strcspn(text_string(&text), ":"), text_string(&text));
    text_free(&text);
    name_read(starter->is_replaced ? starter->name : record->names[seat], participant.name, NULL);
    return participant;
}

Result result_of(const Record *record)
{
    const Rules *rules = record->rules;
    Result result = {.seat_count = rules->seat_count};
    format_into(result.id, sizeof result.id, "%016" PRIx64, record_id_number(record));
    format_into(result.game, sizeof result.game, "%s", rules->game->id);
    format_into(result.date, sizeof result.date, "%s", today().text);
    if (record->is_helped)
        result.played = PLAYED_WITH_HELP;
    else if (!is_start(rules, &history_ply(record->history, 0)->position))
        result.played = PLAYED_FROM_SET_UP;

    Outcome outcome = record_outcome(record);
    for (Seat seat = 0; seat < rules->seat_count; seat++)
        result.seats[seat] = participant_of(record, &outcome, seat);
    return result;
}

bool participant_is_human(const Participant *participant)
{
    return strcmp(participant->player, "human") == 0;
}

/* Copies the next field of a line, if there is one and it fits. */
static bool take_field(char **line, char *field, size_t size)
{
    const char *taken = strsep(line, "\t");
    if (!taken || strlen(taken) >= size)
        return false;
    format_into(field, size, "%s", taken);
    return true;
}

static bool take_choice(char **line, const char *const *words, int count, int *index)
{
    const char *taken = strsep(line, "\t");
    for (*index = 0; taken && *index < count; ++*index)
        if (strcmp(taken, words[*index]) == 0)
            return true;
    return false;
}

static bool take_rank(char **line, int *rank)
{
    const char *taken = strsep(line, "\t");
    int64_t number = 0;
    bool valid = taken && read_number(taken, 1, MAX_SEATS, &number, NULL);
    *rank = (int)number;
    return valid;
}

/* An editor may have trimmed the tab before a last name that is empty. */
static bool read_participant(char **line, Participant *participant)
{
    int verdict = 0;
    bool valid = take_rank(line, &participant->side) && take_rank(line, &participant->place) &&
                 take_choice(line, VERDICTS, VERDICT_KINDS, &verdict) &&
                 take_field(line, participant->player, sizeof participant->player) &&
                 (!*line || take_field(line, participant->name, sizeof participant->name));
    participant->side--;
    participant->verdict = (Verdict)verdict;
    return valid;
}

static void append(Results *results, const Result *result)
{
    results->games = grow(results->games, results->count, sizeof *result);
    results->games[results->count++] = *result;
}

static bool read_result(char *line, Results *results, Problem *problem)
{
    if (!*skip_blanks(line))
        return true;
    Result result = {0};
    int played = 0;
    bool valid = take_field(&line, result.id, sizeof result.id) &&
                 take_field(&line, result.game, sizeof result.game) &&
                 take_field(&line, result.date, sizeof result.date) &&
                 take_choice(&line, PLAYED, PLAYED_KINDS, &played) && line;
    while (valid && line)
        valid = result.seat_count < MAX_SEATS &&
                read_participant(&line, &result.seats[result.seat_count++]);
    if (!valid)
        return refuse(problem, _("This is not the result of a game"));
    result.played = (Played)played;
    append(results, &result);
    return true;
}

static bool read_heading(char *line, Problem *problem)
{
    int64_t format = 0;
    if (strcmp(next_word(&line), FIRST_WORD) != 0 ||
        !read_number(next_word(&line), 1, INT32_MAX, &format, NULL))
        return refuse(problem, _("This is not a file of results"));
    return format <= RESULTS_FORMAT ||
           refuse(problem, _("This file was written by a newer version of Oddboard"));
}

bool results_read(const char *text, Results *results, Problem *problem)
{
    char *lines = copy_string(text);
    char *rest = lines;
    bool valid =
        !*rest || read_heading(next_line(&rest), problem) || refuse_at(problem, _("Line %d"), 1);
    for (int number = 2; valid && *rest; number++)
        valid = read_result(next_line(&rest), results, problem) ||
                refuse_at(problem, _("Line %d"), number);
    free(lines);
    return valid;
}

void results_write(const Results *results, Text *text)
{
    text_addf(text, "%s %d\n", FIRST_WORD, RESULTS_FORMAT);
    for (int i = 0; i < results->count; i++) {
        const Result *result = &results->games[i];
        text_addf(text, "%s\t%s\t%s\t%s", result->id, result->game, result->date,
                  PLAYED[result->played]);
        for (const Participant *seat = result->seats; seat < result->seats + result->seat_count;
             seat++)
            text_addf(text, "\t%d\t%d\t%s\t%s\t%s", seat->side + 1, seat->place,
                      VERDICTS[seat->verdict], seat->player, seat->name);
        text_add(text, "\n");
    }
}

bool results_load(Results *results, Problem *problem)
{
    *results = (Results){0};
    char *path = state_path(FILE_NAME);
    Text text = {0};
    bool loaded =
        !path || !file_exists(path) ||
        (file_read(path, &text, problem) &&
         (results_read(text_string(&text), results, problem) || refuse_at(problem, "%s", path)));
    text_free(&text);
    free(path);
    return loaded;
}

void results_free(Results *results)
{
    free(results->games);
    *results = (Results){0};
}

const Result *results_find(const Results *results, const char *id)
{
    for (int i = 0; i < results->count; i++)
        if (strcmp(results->games[i].id, id) == 0)
            return &results->games[i];
    return NULL;
}

/* Sets `stored` to the file as it is after the addition. */
static bool add_to_file(const char *path, const Result *result, Results *stored, Problem *problem)
{
    int lock = lock_beside(path);
    bool saved = results_load(stored, problem);
    if (saved && !results_find(stored, result->id)) {
        Text text = {0};
        append(stored, result);
        results_write(stored, &text);
        saved = file_write(path, text_string(&text), problem);
        text_free(&text);
    }
    unlock(lock);
    return saved;
}

bool results_add(Results *results, const Result *result, Problem *problem)
{
    char *path = state_path(FILE_NAME);
    Results stored = {0};
    bool saved = make_parents(path, problem) && add_to_file(path, result, &stored, problem);
    free(path);
    if (saved) {
        results_free(results);
        *results = stored;
        return true;
    }
    results_free(&stored);
    if (!results_find(results, result->id))
        append(results, result);
    return false;
}
