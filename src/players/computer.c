#include "players/computer.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "players/engine.h"
#include "players/policy.h"
#include "players/strength.h"
#include "players/tactics.h"
#include "solver/prover.h"

enum {
    TACTICS_MEGABYTES = 1,
    /* On less, a thread that the system keeps waiting could lose the game. */
    CLOCK_FOR_THREADS = 5000
};

struct Computer {
    Player player;
    const Rules *rules;
    bool has_moved;
    Skill skill; /* drawn at its first move */
    bool has_score;
    int score;
    Search *search;
    size_t table_bytes;
    Solver *solver; /* for the tactics */
    Engine *engine;
};

Computer *computer_new(const Player *player, const Rules *rules)
{
    Computer *computer = allocate(1, sizeof *computer);
    *computer = (Computer){.player = *player, .rules = rules};
    if (player->kind == PLAYER_PROGRAM)
        computer->engine = engine_new(player->program, rules, DEFAULT_TIMEOUT);
    return computer;
}

void computer_free(Computer *computer)
{
    if (!computer)
        return;
    search_free(computer->search);
    solver_free(computer->solver);
    engine_free(computer->engine);
    free(computer);
}

bool player_uses_nnue(const Player *player, const Rules *rules)
{
    return player->kind == PLAYER_LEVEL && player->tenths > POLICY_LEVELS * TENTHS &&
           searches_with_nnue(rules, player->tenths < TOP_TENTHS);
}

/* A time or a clock only cuts a budget of nodes short, so that a level never plays above itself. */
Limits level_limits(const Rules *rules, Tenths level, const Limits *asked)
{
    Limits limits = *asked;
    bool measured = limits.nodes || limits.depth;
    limits.is_below_top |= level < TOP_TENTHS;
    if (level < TOP_TENTHS && !measured)
        limits.nodes = skill_nodes(rules->strategy, level_skill(rules->strategy, level));
    if (level == TOP_TENTHS && !measured && !limits.time && !limits.clock)
        limits.time = TOP_LEVEL_TIME;
    if (level == TOP_TENTHS && !limits.threads)
        limits.threads = limits.clock && limits.clock < CLOCK_FOR_THREADS && !limits.increment
                             ? 1
                             : core_count();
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
    if (computer->player.tenths > POLICY_LEVELS * TENTHS) {
        Limits own = level_limits(computer->rules, computer->player.tenths, limits);
        if (fit_table(computer, &own))
            search_warm_up(computer->search, &own);
    }
    return true;
}

/* A game without the draw by length is short by its own rules, and any plan will do. */
static int own_moves_left(const History *history)
{
    const Rules *rules = history_rules(history);
    return rules->game->house_draws ? history_moves_left(history) / rules->seat_count + 1 : 0;
}

static Move searched_move(Computer *computer, const History *history, const Strength *strength,
                          const Limits *asked, SearchControl *control)
{
    Limits limits = level_limits(computer->rules, computer->player.tenths, asked);
    fit_table(computer, &limits);
    limits.moves_to_go = own_moves_left(history);
    if (computer->player.tenths < TOP_TENTHS) {
        limits.bias = strength->bias;
        limits.nodes = asked->nodes || asked->depth ? asked->nodes : strength->nodes;
    }
    Report report = search_run(computer->search, history, &limits, control);
    computer->has_score = true;
    computer->score = report.score;
    return report.line[0];
}

static Move level_move(Computer *computer, const History *history, const Limits *asked,
                       SearchControl *control)
{
    const Strategy *strategy = computer->rules->strategy;
    if (!computer->has_moved)
        computer->skill =
            skill_of_the_day(level_skill(strategy, computer->player.tenths), asked->seed);
    computer->has_moved = true;
    computer->has_score = false;
    uint64_t seed = scramble(asked->seed) + history_length(history);
    Strength strength = strength_at(strategy, computer->skill, seed);
    Move move = strength.policy ? policy_level_move(history, strength.policy, seed)
                                : searched_move(computer, history, &strength, asked, control);
    if (computer->skill < SKILL_CASUAL || computer->player.tenths == TOP_TENTHS)
        return move;
    if (!computer->solver)
        computer->solver = solver_new(computer->rules, TACTICS_MEGABYTES);
    Move win = winning_move(computer->solver, history);
    if (win != NO_MOVE)
        return win;
    return strength.policy ? move : safe_move(computer->solver, history, move);
}

bool computer_choose(Computer *computer, const History *history, const Limits *limits,
                     SearchControl *control, Move *move, Problem *problem)
{
    if (computer->engine)
        return engine_choose(computer->engine, history, limits, control, move, problem);
    *move = level_move(computer, history, limits, control);
    return true;
}

bool computer_score(const Computer *computer, int *score)
{
    *score = computer->score;
    return computer->has_score;
}
