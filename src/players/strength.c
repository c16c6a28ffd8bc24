#include "players/strength.h"

#include "base/macros.h"
#include "base/random.h"

enum {
    MOST_OVERLOOKED = 70,
    FORM = 5,       /* by this factor the odds of the better way vary from game to game */
    NODE_SPREAD = 2 /* a move gets from half to twice the usual nodes */
};

_Static_assert(SCALE_STEPS == TOP_TENTHS - LOWEST_TENTHS + 1, "a scale has a step for each level");

/* How far `skill` has come from one mark to another, from 0 to 1. */
static double progress(Skill skill, Skill from, Skill to)
{
    return (double)(clamp_int(skill, from, to) - from) / (to - from);
}

/* Each doubling of the nodes is worth about as much as the last. */
static double geometric(double from, double to, double part)
{
    return from * pow(to / from, part);
}

uint64_t skill_nodes(const Strategy *strategy, Skill skill)
{
    const Budgets *budgets = &strategy->budgets;
    return (uint64_t)llround(skill < SKILL_MASTER
                                 ? geometric((double)budgets->least, (double)budgets->master,
                                             progress(skill, SKILL_SOUND, SKILL_MASTER))
                                 : geometric((double)budgets->master, (double)budgets->most,
                                             progress(skill, SKILL_MASTER, SKILL_TOP)));
}

static Bias bias_at(const Strategy *strategy, Skill skill)
{
    double fallibility = 1 - progress(skill, SKILL_SOUND, SKILL_MASTER);
    int points = (int)lround(strategy->slack * fallibility / 2);
    return (Bias){.overlooked = (int)lround(MOST_OVERLOOKED * fallibility),
                  .obvious = points,
                  .noise = points,
                  .purpose = points,
                  .steadiness = strategy->steadiness};
}

/* From 1 / `most` to `most`. */
static double random_factor(Random *random, double most)
{
    return geometric(1 / most, most, random_below(random, 101) / 100.0);
}

Skill skill_of_the_day(Skill skill, uint64_t seed)
{
    if (skill >= SKILL_SOUND)
        return skill;
    Random random = {scramble(seed)};
    int share = skill % SKILL_PER_POLICY;
    double better = share * random_factor(&random, FORM);
    return skill - share +
           (int)lround(SKILL_PER_POLICY * better / (better + SKILL_PER_POLICY - share));
}

Strength strength_at(const Strategy *strategy, Skill skill, uint64_t seed)
{
    Random random = {scramble(~seed)};
    int way = LOWEST_LEVEL + (skill + random_below(&random, SKILL_PER_POLICY)) / SKILL_PER_POLICY;
    if (way <= POLICY_LEVELS)
        return (Strength){.policy = way};
    double nodes = (double)skill_nodes(strategy, skill);
    if (skill < SKILL_MASTER)
        nodes = fmin(nodes * random_factor(&random, NODE_SPREAD), (double)strategy->budgets.master);
    return (Strength){.nodes = (uint64_t)ceil(nodes), .bias = bias_at(strategy, skill)};
}

/* For a game that has no scale of its own. */
static const Skill DEFAULT_SKILLS[WHOLE_LEVELS] = {0,   SKILL_PER_POLICY, SKILL_CASUAL, 400, 650,
                                                   900, SKILL_MASTER,     SKILL_TOP};
enum { DEFAULT_ELO_PER_LEVEL = 400 };

/* The value at `level`, given those of the whole levels below and above it. */
static int between(int below, int above, Tenths level)
{
    return below + (above - below) * (level % TENTHS) / TENTHS;
}

static int index_below(Tenths level)
{
    return level / TENTHS - LOWEST_LEVEL;
}

static int index_above(Tenths level)
{
    return index_below(level + TENTHS - 1);
}

Skill level_skill(const Strategy *strategy, Tenths level)
{
    if (strategy->scale)
        return strategy->scale->skills[level - LOWEST_TENTHS];
    return between(DEFAULT_SKILLS[index_below(level)], DEFAULT_SKILLS[index_above(level)], level);
}

int scale_elo(const Strategy *strategy, Tenths level)
{
    const LevelScale *scale = strategy->scale;
    if (!scale)
        return DEFAULT_ELO_PER_LEVEL * level / TENTHS;
    return between(scale->elo[index_below(level)], scale->elo[index_above(level)], level);
}

int network_elo(const Strategy *strategy, const Options *options)
{
    const Features *features = features_under(strategy, options);
    return features ? features->elo : 0;
}

int level_elo(const Rules *rules, Tenths level)
{
    return scale_elo(rules->strategy, level) +
           (level == TOP_TENTHS ? network_elo(rules->strategy, &rules->options) : 0);
}

Tenths level_of_elo(const Rules *rules, double elo)
{
    Tenths level = LOWEST_TENTHS;
    while (level < TOP_TENTHS && 2 * elo > level_elo(rules, level) + level_elo(rules, level + 1))
        level++;
    return level;
}
