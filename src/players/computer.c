#include "players/computer.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "players/engine.h"
#include "players/policy.h"
#include "solver/prover.h"

struct Computer {
    Player player;
    const Rules *rules;
    Search *search;
    size_t table_bytes;
    Engine *engine;
};

Computer *computer_new(const Player *player, const Rules *rules)
{
    Computer *computer = allocate(1, sizeof *computer);
    *computer = (Computer){.player = *player, .rules = rules};
    if (player->kind == PLAYER_PROGRAM)
        computer->engine = engine_new(player->program, rules, USUAL_PATIENCE);
    return computer;
}

void computer_free(Computer *computer)
{
    if (!computer)
        return;
    search_free(computer->search);
    engine_free(computer->engine);
    free(computer);
}

/* A time or a clock only cuts a budget of nodes short, so that a level never plays above itself. */
Limits level_limits(const Rules *rules, int level, const Limits *asked)
{
    Limits limits = *asked;
    bool measured = limits.nodes || limits.depth;
    if (level < TOP_LEVEL && !measured)
        limits.nodes = rules->strategy->budgets[level - POLICY_LEVELS - 1];
    if (level == TOP_LEVEL && !measured && !limits.time && !limits.clock)
        limits.time = TOP_LEVEL_TIME;
    if (level == TOP_LEVEL && !limits.threads)
        limits.threads = core_count();
    return limits;
}

/* Returns whether it took a new one. */
static bool fit_table(Computer *computer, const Limits *limits)
{
    size_t table_bytes = table_bytes_for(limits);
    if (table_bytes < 2 * computer->table_bytes)
        return false;
    search_free(computer->search);
    computer->search = search_with_solver(computer->rules, table_bytes);
    computer->table_bytes = table_bytes;
    return true;
}

bool computer_prepare(Computer *computer, const Limits *limits, SearchControl *control,
                      Problem *problem)
{
    if (computer->engine)
        return engine_prepare(computer->engine, limits, control, problem);
    if (computer->player.level > POLICY_LEVELS) {
        Limits own = level_limits(computer->rules, computer->player.level, limits);
        fit_table(computer, &own);
    }
    return true;
}

static Move level_move(Computer *computer, const History *history, const Limits *asked,
                       SearchControl *control)
{
    const Rules *rules = computer->rules;
    int level = computer->player.level;
    if (level <= POLICY_LEVELS)
        return policy_level_move(history, level, scramble(asked->seed) + history_length(history));
    Limits limits = level_limits(rules, level, asked);
    fit_table(computer, &limits);
    return search_run(computer->search, history, &limits, control).line[0];
}

bool computer_choose(Computer *computer, const History *history, const Limits *limits,
                     SearchControl *control, Move *move, Problem *problem)
{
    if (computer->engine)
        return engine_choose(computer->engine, history, limits, control, move, problem);
    *move = level_move(computer, history, limits, control);
    return true;
}
