/* Fits a game's weights by self-play. Each round plays games with the weights so far, and then
 * finds those that best foretell what the searches went on to see: TD(lambda), solved exactly. */
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "players/computer.h"
#include "players/habits.h"
#include "regression.h"
#include "search/search.h"
#include "settings.h"

static const char USAGE[] =
    "Usage: fit GAME[,OPTION=VALUE]... ROUNDS GAMES SEED PLAYER\n"
    "Plays ROUNDS of GAMES, and prints the weights that it arrives at. For example:\n"
    "  fit ploy 6 500 1 8,nodes=2000";

/* One move in this many is a slip, so that lopsided positions are seen too. */
enum { SLIP_ODDS = 24, OPENING_MOVES = 6 };

/* How much of a position's target comes from later in the game, and not from the next search. */
static const double LAMBDA = 0.9;

/* A win counts for this much less with each move that it is away, so that progress is learnt. */
static const double DISCOUNT = 0.996;

/* What the search thought before one move of a game, for the first seat. */
typedef struct {
    double share;
    bool slipped;
    bool quiet;
} Opinion;

static bool is_quiet(const Rules *rules, const Position *position, const Report *report)
{
    const Strategy *strategy = rules->strategy;
    if (score_is_proved(report->score) ||
        (strategy->in_danger && strategy->in_danger(rules, position)))
        return false;
    Candidate forcing[MAX_MOVES];
    int count = strategy->forcing ? strategy->forcing(rules, position, forcing) : 0;
    for (int i = 0; i < count; i++)
        if (move_to(forcing[i].move) == move_to(report->line[0]))
            return false;
    return true;
}

static Opinion play_move(Search *search, History *history, Limits limits, Random *random)
{
    const Rules *rules = history->rules;
    const Position *position = history_position(history);
    limits.seed = random_next(random);
    Report report = search_run(search, history, &limits, NULL);
    bool ours = seat_in(rules->teams[0], position->mover);
    Opinion opinion = {
        .share = expected_share(ours ? report.score : -report.score),
        .slipped = history->length < OPENING_MOVES || random_below(random, SLIP_ODDS) == 0,
        .quiet = is_quiet(rules, position, &report),
    };
    history_play(history, opinion.slipped ? habit_move(rules, position, LOWEST_LEVEL, limits.seed)
                                          : report.line[0]);
    return opinion;
}

static void learn_from(const History *history, const Opinion *opinions, Samples *samples)
{
    const Rules *rules = history->rules;
    SeatSet winners = history_position(history)->winners;
    double target = winners ? seat_in(winners, 0) : 0.5;
    for (int i = history->length - 1; i >= 0; i--) {
        double later = opinions[i].slipped ? 0 : LAMBDA;
        target = later * target + (1 - later) * opinions[i].share;
        target = 0.5 + DISCOUNT * (target - 0.5);
        if (!opinions[i].quiet)
            continue;
        int terms[MAX_TERMS] = {0};
        rules->strategy->measure(rules, &history->moments[i].position, 0, terms);
        samples_add(samples, terms, target);
    }
}

/* True if the game was decided. */
static bool play_game(const Rules *rules, const Limits *limits, Random *random, Samples *samples)
{
    Search *search = search_new(rules, table_bytes_for(limits));
    History history;
    history_start(&history, rules, &rules->start);
    Opinion *opinions = allocate(1, sizeof *opinions);
    while (!history_ending(&history)) {
        int index = history.length;
        opinions = reallocate(opinions, index + 1, sizeof *opinions);
        opinions[index] = play_move(search, &history, *limits, random);
    }
    learn_from(&history, opinions, samples);
    bool decided = history_position(&history)->winners;
    free(opinions);
    history_free(&history);
    search_free(search);
    return decided;
}

/* As the lines of an initializer. A term without a name follows on from the one before. */
static void print_weights(const Strategy *strategy)
{
    for (int term = 0; term < strategy->term_count; term++) {
        if (strategy->term_names[term])
            printf("%s    [%s] =", term ? "\n" : "", strategy->term_names[term]);
        printf(" %d,", strategy->weights[term]);
    }
    printf("\n");
}

int main(int argc, char **argv)
{
    if (argc != 6)
        quit("%s", USAGE);
    Rules *rules = rules_from(argv[1]);
    if (!rules->strategy->measure)
        quit("This game has no weights to fit");
    int64_t rounds = number_from(argv[2], 1, 1000);
    int64_t games = number_from(argv[3], 1, 100000);
    Random random = {number_from(argv[4], 0, INT64_MAX)};
    Variant *variant = allocate(1, sizeof *variant);
    variant_from(argv[5], rules, variant);
    if (variant->entrant.player.level <= HABIT_LEVELS)
        quit("Only the levels from 4 up use the weights");
    rules->strategy = &variant->strategy;
    Limits limits = level_limits(rules, variant->entrant.player.level, &variant->entrant.limits);
    limits.thorough = true;

    /* Each fit sees the games of two rounds. */
    Samples samples = {.term_count = variant->strategy.term_count};
    for (int round = 1; round <= rounds; round++) {
        int old = samples.count;
        int decided = 0;
        for (int game = 0; game < games; game++)
            decided += play_game(rules, &limits, &random, &samples);
        double loss = fit_weights(&samples, variant->weights);
        fprintf(stderr, "round %d: %d games decided, %d positions, loss %.4f\n", round, decided,
                samples.count, loss);
        samples_drop_oldest(&samples, old);
    }
    print_weights(&variant->strategy);
    samples_free(&samples);
    free(variant);
    rules_free(rules);
    return 0;
}
