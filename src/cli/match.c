#include "cli/subcommand.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/files.h"
#include "base/i18n.h"
#include "base/threads.h"
#include "match/match.h"
#include "record/format.h"

enum { BAR_COLUMNS = 30 };

typedef struct {
    Match match;
    const char *directory; /* for the records, or NULL */
    bool shows_bar;
} Event;

static void draw_bar(const Match *match)
{
    Tally tally = match->tally;
    char bar[BAR_COLUMNS + 1] = {0};
    for (int i = 0; i < BAR_COLUMNS; i++)
        bar[i] = i < tally_games(tally) * BAR_COLUMNS / match->games ? '#' : '.';
    fprintf(stderr, "\r[%s] %d/%d  +%d =%d -%d", bar, tally_games(tally), match->games, tally.wins,
            tally.draws, tally.losses);
}

/* Takes the first number that is free, so that an earlier match in the directory is kept. */
static bool save_game(const char *directory, int number, const Record *record, Problem *problem)
{
    char *path = format_string("%s/game-%04d%s", directory, number, RECORD_EXTENSION);
    for (int copy = 2; file_exists(path); copy++) {
        free(path);
        path = format_string("%s/game-%04d-%d%s", directory, number, copy, RECORD_EXTENSION);
    }
    bool saved = record_save(record, path, problem);
    free(path);
    return saved;
}

static bool note_game(Match *match, int index, const Record *record, Problem *problem)
{
    const Event *event = (const Event *)match;
    if (event->shows_bar)
        draw_bar(match);
    return !event->directory || save_game(event->directory, index + 1, record, problem);
}

static bool make_directory(const char *directory, Problem *problem)
{
    char *path = format_string("%s/game", directory);
    bool made = make_parents(path, problem);
    free(path);
    return made;
}

/* Levels below the top keep their own budgets, or they would all be the same player. */
static Limits limits_for(const Player *player, Limits asked)
{
    asked.threads = 1;
    if (player->kind == PLAYER_LEVEL && player->tenths < TOP_TENTHS)
        return (Limits){.time = asked.time, .threads = 1};
    return asked;
}

static bool read_entrants(const Arguments *arguments, Match *match, Problem *problem)
{
    int seats = history_rules(match->start)->seat_count;
    Player players[MAX_SEATS];
    Limits limits;
    if (!players_read(arguments->text[FLAG_SEATS], seats, players, problem) ||
        !read_limits(arguments, &limits, problem))
        return false;
    for (int i = 0; i < seats; i++) {
        if (is_person(&players[i]))
            return refuse(problem, _("A match is between computers; a human can use \"play\""));
        match->entrants[i] =
            (Entrant){.player = players[i], .limits = limits_for(&players[i], limits)};
    }
    if (has_flag(arguments, FLAG_RECORDS) && !*arguments->text[FLAG_RECORDS])
        return refuse(problem, _("--records needs the name of a directory"));
    return true;
}

/* Whoever sets up a position, or plays alone, wants just that position played. */
static int opening_for(const Record *record, const Arguments *arguments)
{
    if (has_flag(arguments, FLAG_OPENING))
        return (int)arguments->number[FLAG_OPENING];
    const Rules *rules = record->rules;
    bool at_start = is_start(rules, history_position(record->history));
    return at_start && rules->seat_count > 1 ? USUAL_OPENING : 0;
}

static void print_result(const Match *match)
{
    Text text = {0};
    int games = tally_games(match->tally);
    text_addf(&text, "moves %d\n", (int)((match->length + games / 2) / games));
    tally_write(match->tally, match_is_rated(match), &text);
    fputs(text_string(&text), stdout);
    text_free(&text);
}

static Status play_match(Record *record, const Arguments *arguments, Problem *problem)
{
    int threads = (int)arguments->number[FLAG_THREADS];
    Event event = {.match = {.start = record->history,
                             .games = (int)arguments->number[FLAG_GAMES],
                             .games_at_once = threads ? threads : core_count(),
                             .opening = opening_for(record, arguments),
                             .seed = chosen_seed(arguments),
                             .on_game = note_game},
                   .directory = arguments->text[FLAG_RECORDS],
                   .shows_bar = isatty(STDERR_FILENO)};
    if (!read_entrants(arguments, &event.match, problem))
        return STATUS_WRONG_CALL;
    if (record_is_over(record)) {
        problem_set(problem, _("The game is over"));
        return STATUS_REFUSED;
    }
    if (event.directory && !make_directory(event.directory, problem))
        return STATUS_REFUSED;
    if (event.shows_bar)
        draw_bar(&event.match);
    bool played = match_play(&event.match, problem);
    if (event.shows_bar)
        fputc('\n', stderr);
    if (tally_games(event.match.tally) > 0)
        print_result(&event.match);
    return played ? STATUS_SUCCESS : STATUS_REFUSED;
}

const Subcommand match_command = {
    .name = "match",
    .operands = "SETUP --seats LIST --games N",
    .summary = N_("Play computers against each other, and rate the first."),
    .flags = SETUP_FLAGS | WITH(FLAG_SEATS) | WITH(FLAG_GAMES) | WITH(FLAG_TIME) |
             WITH(FLAG_NODES) | WITH(FLAG_DEPTH) | WITH(FLAG_THREADS) | WITH(FLAG_SEED) |
             WITH(FLAG_RECORDS) | WITH(FLAG_OPENING),
    .required = WITH(FLAG_SEATS) | WITH(FLAG_GAMES),
    .run_on = play_match,
};
