/* Measures how strength rises along the dial of players/strength.h, and prints the scale that
 * spaces a game's levels evenly in Elo. See docs/engine.md. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "arguments.h"
#include "base/memory.h"
#include "players/strength.h"

static const char USAGE[] =
    "Usage: fit_scale GAME[,OPTION=VALUE]... SECONDS SEED [LEVEL]\n"
    "A match gets that much processor time, and a slow one up to six times\n"
    "as much. The levels up to LEVEL stay as they are. For example:\n"
    "  fit_scale ploy 5 1 >src/games/ploy/scale.h";

enum {
    LOWEST_ELO = 100,
    MIXED_STEP = 25,
    SEARCH_STEP = 100,
    CROWD_STEP = 190, /* luck would hide a smaller one */
    MAX_RUNGS = SKILL_TOP + 1,
    FEWEST_GAMES = 32,
    WANTED_GAMES = 60,
    MOST_GAMES = 400,
    TIMEOUT = 6,
    WIDEST_GAP = 260, /* in Elo: a match that is more one-sided measures little */
    STEP_CHANGE = 50, /* by how much Elo a step is expected to differ from the next */
    SMOOTHING_ROUNDS = 1000
};

/* Each step that is too dear to measure is taken to gain this much of the one below. */
static const double DIMINISHING = 0.9;

typedef struct {
    Rules *rules;
    double seconds;
    uint64_t seed;
} Fitting;

/* A difference in Elo, and the inverse of its variance. */
typedef struct {
    double elo;
    double weight;
} Gap;

/* Points on the dial, and the Elo of each. */
typedef struct {
    Skill skills[MAX_RUNGS];
    double elo[MAX_RUNGS];
    int count;
} Ladder;

/* Half a win and half a loss more keep a clean sweep finite. */
static Gap gap_of(Shares shares)
{
    double games = shares.games + 1;
    double share = (shares.sum + 0.5) / games;
    double variance = fmax((shares.squares + 0.5) / games - share * share, 0.02) / games;
    double slope = 400 / M_LN10 / (share * (1 - share));
    return (Gap){400 * log10(share / (1 - share)), 1 / (variance * slope * slope)};
}

static bool wants_more(const Fitting *fitting, int games, clock_t start)
{
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    return games < MOST_GAMES && seconds < fitting->seconds * (games < WANTED_GAMES ? TIMEOUT : 1);
}

/* If `may_halve`, it stops as soon as the gap is plainly too wide. */
static Shares measure(Fitting *fitting, Skill upper, Skill lower, bool may_halve)
{
    Variant *variants = allocate(2, sizeof *variants);
    variant_at_skill(upper, fitting->rules, &variants[0]);
    variant_at_skill(lower, fitting->rules, &variants[1]);
    Duel played = {.match.games = fitting->rules->seat_count};
    for (clock_t start = clock(); wants_more(fitting, played.shares.games, start);) {
        played.match.seed = fitting->seed++;
        duel(fitting->rules, variants, &played);
        if (may_halve &&
            played.shares.games / played.match.games == WANTED_GAMES / 2 / played.match.games &&
            gap_of(played.shares).elo > WIDEST_GAP)
            break;
    }
    free(variants);
    Gap gap = gap_of(played.shares);
    fprintf(stderr, "%d against %d: %.0f%% of %d, %+.0f Elo within %.0f\n", upper, lower,
            100 * played.shares.sum / played.shares.games, played.shares.games, gap.elo,
            1.96 / sqrt(gap.weight));
    return played.shares;
}

static void add_rung(Ladder *ladder, Skill skill, double gain)
{
    ladder->skills[ladder->count] = skill;
    ladder->elo[ladder->count] = ladder->elo[ladder->count - 1] + fmax(gain, 1);
    ladder->count++;
}

/* Where two ways of playing are mixed, a little of the better one can be worth a lot. */
static void climb_by_halves(Fitting *fitting, Ladder *ladder, Skill upper)
{
    Skill lower = ladder->skills[ladder->count - 1];
    bool may_halve = upper - lower > 1;
    Gap gap = gap_of(measure(fitting, upper, lower, may_halve));
    if (may_halve && gap.elo > WIDEST_GAP) {
        climb_by_halves(fitting, ladder, (lower + upper) / 2);
        climb_by_halves(fitting, ladder, upper);
    } else {
        add_rung(ladder, upper, gap.elo);
    }
}

/* Weighted least squares, in which each gap is also drawn towards its neighbours. */
static void smooth(const Gap *gaps, int count, double *smoothed)
{
    const double pull = 1.0 / (STEP_CHANGE * STEP_CHANGE);
    for (int round = 0; round < SMOOTHING_ROUNDS; round++)
        for (int i = 0; i < count; i++) {
            double neighbours =
                (i > 0 ? smoothed[i - 1] : 0) + (i + 1 < count ? smoothed[i + 1] : 0);
            smoothed[i] = (gaps[i].weight * gaps[i].elo + pull * neighbours) /
                          (gaps[i].weight + pull * ((i > 0) + (i + 1 < count)));
        }
}

/* Where every move is searched, the gains change slowly and the games grow dear. */
static void climb_evenly(Fitting *fitting, Ladder *ladder)
{
    enum { MOST_STEPS = (SKILL_TOP - SKILL_SOUND) / SEARCH_STEP };
    int step = fitting->rules->seat_count > 2 ? CROWD_STEP : SEARCH_STEP;
    Skill first = ladder->skills[ladder->count - 1];
    int whole_steps = (SKILL_TOP - first) / step;
    Gap gaps[MOST_STEPS] = {{0}};
    int measured = 0;
    for (int games = FEWEST_GAMES; measured < whole_steps && games >= FEWEST_GAMES; measured++) {
        Skill lower = first + measured * step;
        Shares shares = measure(fitting, lower + step, lower, false);
        gaps[measured] = gap_of(shares);
        games = shares.games;
    }
    double gains[MOST_STEPS] = {0};
    smooth(gaps, measured, gains);
    for (int i = 0; first + i * step < SKILL_TOP; i++) {
        gains[i] = i < measured ? gains[i] : gains[i - 1] * DIMINISHING;
        int rise = min_int(step, SKILL_TOP - (first + i * step));
        add_rung(ladder, first + i * step + rise, gains[i] * rise / step);
    }
}

static double elo_at(const Ladder *ladder, Skill skill)
{
    int i = 1;
    while (i + 1 < ladder->count && ladder->skills[i] < skill)
        i++;
    double part =
        (double)(skill - ladder->skills[i - 1]) / (ladder->skills[i] - ladder->skills[i - 1]);
    return ladder->elo[i - 1] + part * (ladder->elo[i] - ladder->elo[i - 1]);
}

static Skill skill_at(const Ladder *ladder, double elo)
{
    Skill skill = 0;
    while (skill < SKILL_TOP && elo_at(ladder, skill) + elo_at(ladder, skill + 1) < 2 * elo)
        skill++;
    return skill;
}

/* The whole dial, which fixes levels 1 to 3. */
static void climb_all(Fitting *fitting, Ladder *ladder, double elo[WHOLE_LEVELS])
{
    *ladder = (Ladder){.elo = {LOWEST_ELO}, .count = 1};
    for (Skill skill = MIXED_STEP; skill <= SKILL_SOUND; skill += MIXED_STEP)
        if (fitting->rules->seat_count == 2 || skill <= SKILL_CASUAL || skill == SKILL_SOUND)
            climb_by_halves(fitting, ladder, skill);
    climb_evenly(fitting, ladder);
    for (int i = 0; i < POLICY_LEVELS; i++)
        elo[i] = elo_at(ladder, i * SKILL_PER_POLICY);
}

/* The dial above a level of the present scale, which keeps its Elo, as do those below it. */
static void climb_from(Fitting *fitting, int level, Ladder *ladder, double elo[WHOLE_LEVELS])
{
    const Strategy *strategy = fitting->rules->strategy;
    for (int i = 0; i < level; i++)
        elo[i] = scale_elo(strategy, (LOWEST_LEVEL + i) * TENTHS);
    Skill skill = level_skill(strategy, level * TENTHS);
    *ladder = (Ladder){.skills = {skill - skill % SEARCH_STEP}, .count = 1};
    climb_evenly(fitting, ladder);
    double shift = elo[level - 1] - elo_at(ladder, skill);
    for (int i = 0; i < ladder->count; i++)
        ladder->elo[i] += shift;
}

/* Level 8 is fixed, and between two players 7 too. Those above the ones that are `known` divide the
 * gap, but must be sound. */
static void place_levels(const Ladder *ladder, const Rules *rules, int known,
                         double elo[WHOLE_LEVELS])
{
    elo[WHOLE_LEVELS - 2] = elo_at(ladder, SKILL_MASTER);
    elo[WHOLE_LEVELS - 1] = elo_at(ladder, SKILL_TOP);
    const int fixed = WHOLE_LEVELS - (rules->seat_count > 2 ? 1 : 2);
    for (int i = known; i < fixed; i++)
        elo[i] = fmax(elo[i - 1] + (elo[fixed] - elo[i - 1]) / (fixed - i + 1),
                      elo_at(ladder, SKILL_SOUND));
}

static Skill skill_of_level(const Ladder *ladder, const double elo[WHOLE_LEVELS], Tenths level)
{
    const double *below = &elo[level / TENTHS - LOWEST_LEVEL];
    return skill_at(ladder, below[0] + (below[1] - below[0]) * (level % TENTHS) / TENTHS);
}

static void print_scale(const Ladder *ladder, const double elo[WHOLE_LEVELS],
                        const Strategy *strategy, int kept)
{
    printf("/* Written by tools/fit_scale. */\n// clang-format off\n    .elo = {");
    for (int i = 0; i < WHOLE_LEVELS; i++)
        printf("%ld%s", lround(elo[i]), i + 1 < WHOLE_LEVELS ? ", " : "},\n    .skills = {");
    for (Tenths level = LOWEST_TENTHS; level < TOP_TENTHS; level++)
        printf("%s %4d,", level % TENTHS ? "" : "\n       ",
               level <= kept * TENTHS ? level_skill(strategy, level)
                                      : skill_of_level(ladder, elo, level));
    printf("\n        %4d},\n", SKILL_TOP);
}

int main(int argc, char **argv)
{
    if (argc != 4 && argc != 5)
        quit("%s", USAGE);
    Fitting fitting = {.rules = rules_from(argv[1]),
                       .seconds = (double)number_from(argv[2], 1, 1000000),
                       .seed = number_from(argv[3], 0, INT32_MAX)};
    int kept = argc == 5 ? (int)number_from(argv[4], POLICY_LEVELS + 1, TOP_LEVEL - 2) : 0;
    if (fitting.rules->seat_count < 2 || side_count(fitting.rules) != fitting.rules->seat_count)
        quit("A scale is measured between rivals, with no partners");
    Ladder ladder;
    double elo[WHOLE_LEVELS];
    if (kept)
        climb_from(&fitting, kept, &ladder, elo);
    else
        climb_all(&fitting, &ladder, elo);
    place_levels(&ladder, fitting.rules, max_int(kept, POLICY_LEVELS), elo);
    print_scale(&ladder, elo, fitting.rules->strategy, kept);
    rules_free(fitting.rules);
    return 0;
}
