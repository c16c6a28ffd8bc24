/* Fits a game's weights by self-play. Each round plays games with the weights so far, and then
 * finds those that best foretell what the searches went on to see: TD(lambda), solved exactly. */
#include <stdio.h>
#include <stdlib.h>

#include "arguments.h"
#include "base/memory.h"
#include "base/random.h"
#include "fitting.h"
#include "players/computer.h"
#include "players/policy.h"
#include "regression.h"
#include "solver/prover.h"

static const char USAGE[] =
    "Usage: fit GAME[,OPTION=VALUE]... ROUNDS GAMES SEED PLAYER [PARTNER]\n"
    "Plays ROUNDS of GAMES, and prints the weights that it arrives at. Every other game\n"
    "is against PARTNER, a level from 1 to 3, if there is one. For example:\n"
    "  fit ploy 6 500 1 8,nodes=2000";

/* One move in this many is a slip, so that lopsided positions are seen too. */
enum { SLIP_ODDS = 40, OPENING_MOVES = 6, SPARRING_ODDS = 2 };

/* How much of a position's target comes from later in the game, and not from the next search. */
static const double LAMBDA = 0.96;

/* A win counts for this much less with each move that it is away, so that progress is learnt. */
static const double DISCOUNT = 0.995;

/* What the search thought before one move of a game, for the first seat. */
typedef struct {
    double share;
    double trust; /* in `share`, and not in what came later */
    bool quiet;
} Opinion;

/* A `policy` of 0 plays the move that the search finds, and any other plays as that level. */
static Opinion play_move(Search *search, History *history, Limits limits, int policy,
                         Random *random)
{
    const Rules *rules = history_rules(history);
    const Position *position = history_position(history);
    limits.seed = random_next(random);
    bool slips = history_length(history) < OPENING_MOVES || random_below(random, SLIP_ODDS) == 0;
    if (policy) {
        history_play(history, policy_move(rules, position, policy, limits.seed));
        return (Opinion){.trust = 0};
    }
    Report report = search_run(search, history, &limits, NULL);
    bool ours = seat_in(rules->teams[0], position->mover);
    Opinion opinion = {.share = expected_share(ours ? report.score : -report.score),
                       .trust = slips ? 1 : 1 - LAMBDA,
                       .quiet = is_quiet(rules, position, &report)};
    history_play(history,
                 slips ? policy_move(rules, position, LOWEST_LEVEL, limits.seed) : report.line[0]);
    return opinion;
}

static void learn_from(const History *history, const Opinion *opinions, Samples *samples)
{
    const Rules *rules = history_rules(history);
    SeatSet winners = history_position(history)->winners;
    double target = winners ? seat_in(winners, 0) : 0.5;
    for (int i = history_length(history) - 1; i >= 0; i--) {
        target += opinions[i].trust * (opinions[i].share - target);
        target = 0.5 + DISCOUNT * (target - 0.5);
        if (!opinions[i].quiet)
            continue;
        int terms[MAX_TERMS] = {0};
        rules->strategy->measure(rules, &history_ply(history, i)->position, 0, terms);
        samples_add(samples, terms, target);
    }
}

/* Against itself, or a `partner` of that level. True if the game was decided. */
static bool play_game(const Rules *rules, const Limits *limits, int partner, Random *random,
                      Samples *samples)
{
    Seat learner = random_below(random, rules->seat_count);
    Search *search = search_with_solver(rules, table_bytes_for(limits));
    History *history = history_new(rules, &rules->start);
    Opinion *opinions = allocate(1, sizeof *opinions);
    while (!history_ending(history)) {
        int index = history_length(history);
        opinions = reallocate(opinions, index + 1, sizeof *opinions);
        bool learns = seat_in(rules->teams[learner], history_position(history)->mover);
        opinions[index] = play_move(search, history, *limits, learns ? 0 : partner, random);
    }
    learn_from(history, opinions, samples);
    bool decided = history_position(history)->winners;
    free(opinions);
    history_free(history);
    search_free(search);
    return decided;
}

int main(int argc, char **argv)
{
    if (argc != 6 && argc != 7)
        quit("%s", USAGE);
    Rules *rules = rules_from(argv[1]);
    if (!rules->strategy->measure)
        quit("This game has no weights to fit");
    int64_t rounds = number_from(argv[2], 1, 1000);
    int64_t games = number_from(argv[3], 1, 100000);
    Random random = {number_from(argv[4], 0, INT64_MAX)};
    int partner = argc == 7 ? (int)number_from(argv[6], LOWEST_LEVEL, POLICY_LEVELS) : 0;
    Variant *variant = allocate(1, sizeof *variant);
    variant_from(argv[5], rules, variant);
    if (variant->entrant.player.tenths <= POLICY_LEVELS * TENTHS)
        quit("Only the levels above 3 use the weights");
    rules->strategy = &variant->strategy;
    Limits limits = level_limits(rules, variant->entrant.player.tenths, &variant->entrant.limits);
    limits.thorough = limits.is_below_top = true;

    /* Each fit sees the games of two rounds. */
    Samples samples = {.term_count = variant->strategy.term_count};
    for (int round = 1; round <= rounds; round++) {
        int old = samples.count;
        int decided = 0;
        for (int game = 0; game < games; game++)
            decided +=
                play_game(rules, &limits, game % SPARRING_ODDS ? 0 : partner, &random, &samples);
        double loss = fit_weights(&samples, variant->weights);
        fprintf(stderr, "round %d: %d games decided, %d positions, loss %.4f\n", round, decided,
                samples.count, loss);
        samples_drop_oldest(&samples, old);
    }
    printf("/* Written by tools/fit. */\n// clang-format off\n");
    print_weights(variant->strategy.term_names, variant->weights, samples.term_count);
    samples_free(&samples);
    free(variant);
    rules_free(rules);
    return 0;
}
