/* Fits the pace of Chinese Checkers. Each round plays games with the weights so far, finds how many
 * moves each army in them would need alone, and takes the weights that best foretell that. */
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "games/chinesecheckers/pace.h"
#include "games/chinesecheckers/race.h"
#include "players/habits.h"
#include "regression.h"
#include "search/search.h"
#include "settings.h"

static const char USAGE[] =
    "Usage: fit_pace ROUNDS GAMES WIDTH SEED\n"
    "Plays ROUNDS of GAMES, measures routes with a beam of that WIDTH, and prints the weights:\n"
    "  fit_pace 3 400 128 1";

static const char *const LINE_UPS[] = {"chinesecheckers,players=1", "chinesecheckers,players=2",
                                       "chinesecheckers,players=1",
                                       "chinesecheckers,players=3,rest=anywhere"};

enum { TABLES = COUNT_OF(LINE_UPS), SLIP_ODDS = 8, SAMPLE_ODDS = 2, NODES_A_MOVE = 200, WEIGHTS_A_LINE = 13 };

typedef struct {
    Samples samples;
    Random random;
    int width;
} Study;

static void measure_army(const Star *star, const Board *board, Seat seat, Study *study)
{
    Board alone = {0};
    int terms[PACE_TERMS] = {0};
    FOR_EACH_MEMBER (a, board->marbles[seat]) {
        chinesecheckers_place(&alone, a, seat);
        FOR_EACH_MEMBER (b, alone.marbles[seat])
            terms[chinesecheckers_pace_term(star, seat, a, b)]++;
    }
    chinesecheckers_take_stock(star, &alone);
    Route route = chinesecheckers_route(star, &alone, seat, study->width, MAX_LINE, NULL);

    /* The regression foretells shares, so a pace is passed off as a score. */
    if (route.length)
        samples_add(&study->samples, terms, expected_share((double)route.length * PACE_PER_MOVE / WEIGHT_UNIT));
}

static void play_game(const Rules *rules, Study *study)
{
    Limits limits = {.nodes = NODES_A_MOVE};
    Search *search = search_new(rules, table_bytes_for(&limits));
    History history;
    history_start(&history, rules, &rules->start);
    while (!history_ending(&history)) {
        const Position *position = history_position(&history);
        if (random_below(&study->random, SAMPLE_ODDS) == 0)
            measure_army(star_of(rules), board_of(position), position->seat, study);
        limits.seed = random_next(&study->random);
        history_play(&history, random_below(&study->random, SLIP_ODDS) == 0
                                   ? habit_move(rules, position, 1, limits.seed)
                                   : search_run(search, &history, &limits, NULL).line[0]);
    }
    history_free(&history);
    search_free(search);
}

static Rules *rules_with(const char *line_up, const int *weights)
{
    int16_t narrow[PACE_TERMS];
    for (int term = 0; term < PACE_TERMS; term++)
        narrow[term] = (int16_t)weights[term];
    Rules *rules = rules_from(line_up);
    chinesecheckers_set_pace((Star *)rules, narrow);
    chinesecheckers_take_stock(star_of(rules), (Board *)rules->start.state);
    return rules;
}

static void play_round(int games, const int *weights, Study *study)
{
    for (int table = 0; table < TABLES; table++) {
        Rules *rules = rules_with(LINE_UPS[table], weights);
        for (int game = table; game < games; game += TABLES)
            play_game(rules, study);
        rules_free(rules);
    }
}

int main(int argc, char **argv)
{
    if (argc != 5)
        quit("%s", USAGE);
    int64_t rounds = number_from(argv[1], 1, 1000);
    int games = (int)number_from(argv[2], TABLES, 100000);
    Study study = {.samples = {.term_count = PACE_TERMS},
                   .width = (int)number_from(argv[3], 1, 65536),
                   .random = {number_from(argv[4], 0, INT64_MAX)}};
    int weights[PACE_TERMS];
    for (int term = 0; term < PACE_TERMS; term++)
        weights[term] = PACE_WEIGHTS[term];

    /* Each fit sees the games of two rounds. */
    for (int round = 1; round <= rounds; round++) {
        int old = study.samples.count;
        play_round(games, weights, &study);
        fit_weights(&study.samples, weights);
        fprintf(stderr, "round %d: %d armies\n", round, study.samples.count);
        samples_drop_oldest(&study.samples, old);
    }
    for (int term = 0; term < PACE_TERMS; term++)
        printf("%d,%c", weights[term], (term + 1) % WEIGHTS_A_LINE && term + 1 < PACE_TERMS ? ' ' : '\n');
    samples_free(&study.samples);
    return 0;
}
