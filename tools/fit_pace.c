/* Fits the pace of Chinese Checkers to the job that it has: guiding a search. It takes armies from
 * games that the computer plays against itself, and races them home with the weights nudged one way
 * and then the opposite, keeping a little of whichever nudge was faster (SPSA). */
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "games/chinesecheckers/hops.h"
#include "games/chinesecheckers/pace.h"
#include "games/chinesecheckers/race.h"
#include "players/habits.h"
#include "search/search.h"
#include "settings.h"

static const char USAGE[] =
    "Usage: fit_pace ROUNDS NUDGES WIDTH SEED\n"
    "Tries ROUNDS of NUDGES with a beam of that WIDTH, and prints the weights. For example:\n"
    "  fit_pace 8 3000 4 1";

enum { ARMIES = 4000, RACES_A_NUDGE = 8, SLIP_ODDS = 10, NODES_A_MOVE = 300, LONGEST_RACE = 56 };

/* How much a nudge changes the worth of a typical move, and how much of it is kept at first. */
static const double NUDGE = 0.12 * PACE_PER_MOVE * WEIGHT_UNIT;
static const double FIRST_RATE = 0.03;

typedef struct {
    Star *star;
    Board armies[ARMIES];
    double weights[PACE_TERMS];
    double spread[PACE_TERMS][PACE_TERMS]; /* how moves change the terms: a Cholesky factor */
    Random random;
    int width;
} Study;

/* With two players the first is upright, and turning the star half round reverses the holes. */
static Board army_alone(const Position *position)
{
    Board alone = {0};
    FOR_EACH_MEMBER (hole, board_of(position)->marbles[position->seat])
        chinesecheckers_place(&alone, position->seat == 0 ? hole : HOLES - 1 - hole, 0);
    return alone;
}

/* Returns the number of armies that the study then has. */
static int gather_game(Study *study, const Rules *rules, int count)
{
    Limits limits = {.nodes = NODES_A_MOVE};
    Search *search = search_new(rules, table_bytes_for(&limits));
    History history;
    history_start(&history, rules, &rules->start);
    while (!history_ending(&history) && count < ARMIES) {
        const Position *position = history_position(&history);
        study->armies[count++] = army_alone(position);
        limits.seed = random_next(&study->random);
        history_play(&history, random_below(&study->random, SLIP_ODDS) == 0
                                   ? habit_move(rules, position, LOWEST_LEVEL, limits.seed)
                                   : search_run(search, &history, &limits, NULL).line[0]);
    }
    history_free(&history);
    search_free(search);
    return count;
}

static void gather_armies(Study *study)
{
    for (int count = 0; count < ARMIES;)
        count = gather_game(study, &study->star->rules, count);
}

static void measure_army(const Star *star, const Board *board, int *terms)
{
    FOR_EACH_MEMBER (a, board->marbles[0])
        FOR_EACH_MEMBER (b, board->marbles[0])
            if (b <= a)
                chinesecheckers_measure_pace(chinesecheckers_upright(star, 0, a),
                                             chinesecheckers_upright(star, 0, b), terms);
}

static void add_random_move(Study *study, Board army)
{
    Move moves[MAX_MOVES];
    int before[PACE_TERMS] = {0};
    int after[PACE_TERMS] = {0};
    chinesecheckers_take_stock(study->star, &army);
    int count = list_moves(study->star, &army, 0, moves);
    measure_army(study->star, &army, before);
    shift_marble(study->star, &army, 0, moves[random_below(&study->random, count)]);
    measure_army(study->star, &army, after);
    for (int i = 0; i < PACE_TERMS; i++)
        for (int j = 0; j <= i; j++)
            study->spread[i][j] += (double)(after[i] - before[i]) * (after[j] - before[j]) / ARMIES;
}

/* The terms differ in size and overlap, so nudges are shaped to matter equally in every way. */
static void measure_spread(Study *study)
{
    const double ridge = 0.03;
    for (int i = 0; i < ARMIES; i++)
        add_random_move(study, study->armies[i]);
    double(*a)[PACE_TERMS] = study->spread;
    for (int i = 0; i < PACE_TERMS; i++)
        for (int j = 0; j <= i; j++) {
            for (int k = 0; k < j; k++)
                a[i][j] -= a[i][k] * a[j][k];
            a[i][j] = i == j ? sqrt(a[i][i] + ridge) : a[i][j] / a[j][j];
        }
}

static void draw_nudge(Study *study, double *nudge)
{
    for (int i = PACE_TERMS - 1; i >= 0; i--) {
        nudge[i] = (random_below(&study->random, 2) ? NUDGE : -NUDGE) / sqrt(PACE_TERMS);
        for (int k = i + 1; k < PACE_TERMS; k++)
            nudge[i] -= study->spread[k][i] * nudge[k];
        nudge[i] /= study->spread[i][i];
    }
}

static void use_weights(Study *study, const double *nudge, double amount)
{
    int weights[PACE_TERMS];
    for (int term = 0; term < PACE_TERMS; term++)
        weights[term] = (int)lround(study->weights[term] + (nudge ? amount * nudge[term] : 0));
    chinesecheckers_set_pace(study->star, weights);
}

static int race(const Study *study, Board *army, int width)
{
    chinesecheckers_take_stock(study->star, army);
    Route route = chinesecheckers_route(study->star, army, 0, width, LONGEST_RACE, NULL);
    return route.length ? route.length : LONGEST_RACE;
}

/* `lot` picks the armies. */
static double mean_race(Study *study, Random lot)
{
    int moves = 0;
    for (int i = 0; i < RACES_A_NUDGE; i++)
        moves += race(study, &study->armies[random_below(&lot, ARMIES)], study->width);
    return (double)moves / RACES_A_NUDGE;
}

static void try_nudge(Study *study, double rate)
{
    double nudge[PACE_TERMS];
    draw_nudge(study, nudge);
    Random lot = {random_next(&study->random)};
    use_weights(study, nudge, -1);
    double saved = mean_race(study, lot);
    use_weights(study, nudge, 1);
    saved -= mean_race(study, lot);
    for (int term = 0; term < PACE_TERMS; term++)
        study->weights[term] += rate * saved * nudge[term];
}

/* Scales and shifts the weights so that a pace foretells a route. Returns the mean route. */
static double calibrate(Study *study)
{
    double pace = 0;
    double route = 0;
    double pace_squared = 0;
    double product = 0;
    use_weights(study, NULL, 0);
    for (Board *army = study->armies; army < study->armies + ARMIES; army++) {
        double length = race(study, army, study->width) * PACE_PER_MOVE;
        pace += (double)army->pace[0] / ARMIES;
        route += length / ARMIES;
        pace_squared += (double)army->pace[0] * army->pace[0] / ARMIES;
        product += army->pace[0] * length / ARMIES;
    }
    double slope = (product - pace * route) / (pace_squared - pace * pace);
    for (int term = 0; term < PACE_TERMS; term++)
        study->weights[term] *= slope;
    study->weights[MARBLE] += (route - slope * pace) * WEIGHT_UNIT / MARBLES;
    use_weights(study, NULL, 0);
    return route / PACE_PER_MOVE;
}

static void finish_round(Study *study, int round)
{
    fprintf(stderr, "round %d: mean route %.2f; solitaire by ever wider beams", round, calibrate(study));
    Board start = army_alone(&study->star->rules.start);
    for (int width = 1; width <= 1024; width *= 4)
        fprintf(stderr, " %d", race(study, &start, width));
    fprintf(stderr, "\n");
}

static void print_weights(const double *weights)
{
#define NAME(name, count) [name] = #name,
    static const char *const NAMES[PACE_TERMS] = {PACE_FEATURES(NAME)};
    for (int term = 0; term < PACE_TERMS; term++) {
        if (NAMES[term])
            printf("%s    [%s] =", term ? "\n" : "", NAMES[term]);
        printf(" %ld,", lround(weights[term]));
    }
    printf("\n");
}

int main(int argc, char **argv)
{
    if (argc != 5)
        quit("%s", USAGE);
    int rounds = (int)number_from(argv[1], 1, 1000);
    int64_t nudges = number_from(argv[2], 0, 1000000);
    Study *study = allocate(1, sizeof *study);
    study->width = (int)number_from(argv[3], 1, 4096);
    study->random = (Random){number_from(argv[4], 0, INT64_MAX)};
    study->star = (Star *)rules_from("chinesecheckers");
    for (int term = 0; term < PACE_TERMS; term++)
        study->weights[term] = PACE_WEIGHTS[term];
    gather_armies(study);
    measure_spread(study);
    finish_round(study, 0);
    for (int round = 1; round <= rounds; round++) {
        for (int64_t i = 0; i < nudges; i++)
            try_nudge(study, FIRST_RATE * (rounds + 1 - round) / rounds);
        finish_round(study, round);
    }
    print_weights(study->weights);
    rules_free(&study->star->rules);
    free(study);
    return 0;
}
