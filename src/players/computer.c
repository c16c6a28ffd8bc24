#include "players/computer.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"

struct Computer {
    Player player;
    const Rules *rules;
};

Computer *computer_new(const Player *player, const Rules *rules)
{
    Computer *computer = allocate(1, sizeof *computer);
    *computer = (Computer){*player, rules};
    return computer;
}

void computer_free(Computer *computer)
{
    free(computer);
}

bool computer_choose(Computer *computer, const History *history, const Limits *limits, Watch *watch,
                     Move *move, Problem *problem)
{
    (void)watch;
    (void)problem;
    MoveList legal;
    legal_moves(computer->rules, history_position(history), &legal);
    Random random = {limits->seed};
    *move = legal.moves[random_below(&random, legal.count)];
    return true;
}
