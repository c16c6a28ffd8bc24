#include "learn/ratings.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "players/rating.h"
#include "players/strength.h"

/* The human of a game that one played alone against levels, with help or not; else NULL. */
static const Participant *challenger(const Result *result, const Game *game)
{
    if (strcmp(result->game, game->id) != 0 || level_faced(result) == 0)
        return NULL;
    const Participant *human = lone_human(result);
    for (Seat seat = 0; seat < result->seat_count; seat++)
        if (&result->seats[seat] != human && result->seats[seat].side == human->side)
            return NULL;
    return human;
}

/* A loss with help is rated, so that help is no way out of one. */
static const Participant *rated_human(const Result *result, const Game *game)
{
    const Participant *human = result->is_rateable ? challenger(result, game) : NULL;
    return human && (result->played == PLAYED_FAIRLY || human->verdict == VERDICT_LOSS) ? human
                                                                                        : NULL;
}

static int sides_in(const Result *result)
{
    SeatSet sides = 0;
    for (Seat seat = 0; seat < result->seat_count; seat++)
        sides |= seat_set(result->seats[seat].side);
    return count_bits(sides);
}

/* Level 8 is as strong as the network of the variant that was played. */
static int top_elo_in(const Result *result, const Rules *usual)
{
    Options options = options_default(usual->game->options);
    if (!*result->options || !options_read(usual->game->options, result->options, &options, NULL))
        return level_elo(usual, TOP_TENTHS);
    return scale_elo(usual->strategy, TOP_TENTHS) + network_elo(usual->strategy, &options);
}

/* A crowd counts as one rival of its mean Elo, and the score is the share of it left behind. */
static void add_result(Rating *rating, const Result *result)
{
    const Participant *human = lone_human(result);
    Outcome outcome = {0};
    double elo = 0;
    for (Seat seat = 0; seat < result->seat_count; seat++) {
        const Participant *rival = &result->seats[seat];
        outcome.places[seat] = rival->place;
        if (rival != human)
            elo += rival->tenths == TOP_TENTHS ? top_elo_in(result, rating->rules)
                                               : level_elo(rating->rules, rival->tenths);
    }
    elo /= result->seat_count - 1;
    double score = outcome_share(&outcome, result->seat_count, (Seat)(human - result->seats));
    /* Second of three is a loss too, but help must never gain points. */
    if (result->played == PLAYED_WITH_HELP)
        score = fmin(score, elo_share(rating->glicko.elo - elo));
    rating_add(rating, elo, score);
}

/* The usual rules, or those that one option away have so many sides. */
static Rules *rules_with_sides(const Game *game, int sides)
{
    Options defaults = options_default(game->options);
    Rules *rules = rules_new(game, &defaults);
    for (int option = 0; option < option_count(game->options); option++)
        for (int choice = 0; choice < choice_count(&game->options[option]); choice++) {
            if (side_count(rules) == sides)
                return rules;
            Options options = defaults;
            options.chosen[option] = choice;
            options.given[option] = true;
            if (!options_settle(game, &options, NULL))
                continue;
            Rules *other = rules_new(game, &options);
            bool fits = side_count(other) == sides;
            rules_free(fits ? rules : other);
            rules = fits ? other : rules;
        }
    return rules;
}

/* A game's rated results, linked into one list for each person and number of sides. */
typedef struct {
    const Progress *progress;
    const Game *game;
    const Results *results;
    int *next; /* for each result, the next of its list, or -1 */
    int (*first)[MAX_SEATS + 1];
    int first_person; /* who was rated before any other, or -1 */
    Rules *rules[MAX_SEATS + 1];
} RatedGames;

/* Among the first `count` results. */
static RatedGames find_rated(const Progress *progress, const Game *game, const Results *results,
                             int count)
{
    size_t people = (size_t)results->name_count + 1;
    RatedGames rated = {progress,
                        game,
                        results,
                        allocate(count, sizeof(int)),
                        allocate(people, sizeof *rated.first),
                        -1,
                        {0}};
    memset(rated.first, -1, people * sizeof *rated.first);
    for (int i = count - 1; i >= 0; i--) {
        const Participant *human = rated_human(&results->games[i], game);
        if (!human)
            continue;
        int *first = &rated.first[human->person][sides_in(&results->games[i])];
        rated.next[i] = *first;
        *first = i;
        rated.first_person = human->person;
    }
    return rated;
}

static void rated_free(RatedGames *rated)
{
    for (int sides = 0; sides <= MAX_SEATS; sides++)
        rules_free(rated->rules[sides]);
    free(rated->first);
    free(rated->next);
}

/* `person` is -1 for a newcomer. */
static Career career_of(RatedGames *rated, int person, int sides)
{
    if (!rated->rules[sides])
        rated->rules[sides] = rules_with_sides(rated->game, sides);
    const Rules *rules = rated->rules[sides];
    /* Release 0.1.0 counted results under no name. They go to the first person who is rated. */
    bool inherits = rated->first_person < 0 || rated->first_person == person;
    Rating rating =
        rating_new(rules, TENTHS * (inherits ? progress_former_level(rated->progress, rated->game)
                                             : DEFAULT_LEVEL));
    Career career = {.person = person, .sides = sides, .elos = grow(NULL, 0, sizeof(int))};
    format_into(career.name, sizeof career.name, "%s",
                person > 0 ? rated->results->strings[person] : "");
    career.elos[0] = rating_elo(&rating);
    for (int i = person < 0 ? -1 : rated->first[person][sides]; i >= 0; i = rated->next[i]) {
        add_result(&rating, &rated->results->games[i]);
        career.elos = grow(career.elos, ++career.games, sizeof(int));
        career.elos[career.games] = rating_elo(&rating);
    }
    career.level = rating_level(&rating);
    career.is_provisional = rating_is_provisional(&rating);
    for (int level = LOWEST_LEVEL; level <= TOP_LEVEL; level++)
        career.level_elos[level] = level_elo(rules, level * TENTHS);
    return career;
}

Careers careers_of(const Progress *progress, const Game *game)
{
    const Results *results = store_results(progress->store);
    RatedGames rated = find_rated(progress, game, results, results->count);
    Careers all = {0};
    for (int i = results->count - 1; i >= 0; i--)
        if (rated.next[i] < 0) {
            const Result *last = &results->games[i];
            all.careers = grow(all.careers, all.count, sizeof(Career));
            all.careers[all.count++] = career_of(&rated, lone_human(last)->person, sides_in(last));
        }
    rated_free(&rated);
    return all;
}

void careers_free(Careers *careers)
{
    for (int i = 0; i < careers->count; i++)
        free(careers->careers[i].elos);
    free(careers->careers);
    *careers = (Careers){0};
}

Tenths suitable_level(const Progress *progress, const Game *game, int sides, const char *name)
{
    const Results *results = store_results(progress->store);
    RatedGames rated = find_rated(progress, game, results, results->count);
    Career career = career_of(&rated, results_find_person(results, name), sides);
    rated_free(&rated);
    free(career.elos);
    return career.level;
}

void write_sides(int sides, Text *text)
{
    if (sides > 2)
        /* TRANSLATORS: Follows a rating, which is for games of three to six sides. */
        text_addf(text, ngettext(" (%d player)", " (%d players)", sides), sides);
}

RatingNumber career_number(const Career *career)
{
    RatingNumber number = {""};
    if (career->games > 0)
        format_into(number.text, sizeof number.text, "%d%s", career_elo(career),
                    career->is_provisional ? "?" : "");
    return number;
}

void write_career(const Career *career, Text *text)
{
    text_addf(text, "%s%s", career->name, *career->name ? ": " : "");
    text_addf(text,
              ngettext("Rating %s after %d game, about level %s",
                       "Rating %s after %d games, about level %s", career->games),
              career_number(career).text, career->games, level_number(career->level).text);
    write_sides(career->sides, text);
}

const char *help_caution(const Record *record)
{
    const Rules *rules = record->rules;
    int humans = 0;
    for (Seat seat = 0; seat < rules->seat_count; seat++) {
        const Starter *starter = &record->starters[seat];
        PlayerKind kind = starter->is_replaced ? starter->player.kind : record->seats[seat].kind;
        humans += kind == PLAYER_HUMAN;
        if (kind != PLAYER_HUMAN && kind != PLAYER_LEVEL)
            return NULL;
    }
    bool is_rated = humans == 1 && rules->seat_count > 1 &&
                    side_count(rules) == rules->seat_count &&
                    is_start(rules, &history_ply(record->history, 0)->position);
    return is_rated ? _("With help, a win or a draw is not rated.") : NULL;
}

/* A finished game may be taken back, and played to another end. */
static bool ends_as_counted(const Record *record, const Result *result)
{
    Outcome outcome = record_outcome(record);
    for (Seat seat = 0; seat < result->seat_count; seat++)
        if (outcome.places[seat] != result->seats[seat].place)
            return false;
    return true;
}

void write_rating_change(const Progress *progress, const Record *record, Text *text)
{
    const Game *game = record->rules->game;
    const Results *results = store_results(progress->store);
    const Result *result = results_find(results, record);
    const Participant *human = result ? challenger(result, game) : NULL;
    if (!human || result->played == PLAYED_FROM_SET_UP)
        return;
    if (text->length > 0 && text_string(text)[text->length - 1] != ' ')
        text_add(text, " ");
    if (!ends_as_counted(record, result)) {
        text_add(text, _("Only the first result of a game counts."));
        return;
    }
    if (!rated_human(result, game)) {
        text_add(text, result->played == PLAYED_FAIRLY
                           ? _("A game in which you made no move is not rated.")
                           : _("This game had help, and is not rated."));
        return;
    }

    /* An old game that is opened again tells how things stood then. */
    RatedGames rated = find_rated(progress, game, results, (int)(result - results->games) + 1);
    Career career = career_of(&rated, human->person, sides_in(result));
    Text level = {0};
    text_add(&level, level_number(career.level).text);
    write_sides(career.sides, &level);
    if (career.is_provisional)
        /* TRANSLATORS: As in "Rating 1234?: about level 3.4." */
        text_addf(text, _("Rating %s: about level %s."), career_number(&career).text,
                  text_string(&level));
    else
        /* TRANSLATORS: As in "Rating 1234 (+56): about level 3.4." */
        text_addf(text, _("Rating %s (%+d): about level %s."), career_number(&career).text,
                  career_elo(&career) - career.elos[career.games - 1], text_string(&level));
    text_free(&level);
    free(career.elos);
    rated_free(&rated);
}
