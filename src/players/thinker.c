#include "players/thinker.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/threads.h"

struct Thinker {
    Computer *computer;
    History *history;
    Limits limits;
    SearchControl control;
    Move move;
    bool has_move;
    Problem problem;
    atomic_bool is_done;
    bool has_thread;
    pthread_t thread;
    int pipe_ends[2];
};

static void *think(void *context)
{
    Thinker *thinker = context;
    thinker->has_move = computer_choose(thinker->computer, thinker->history, &thinker->limits,
                                        &thinker->control, &thinker->move, &thinker->problem);
    thinker->is_done = true;
    if (thinker->pipe_ends[1] >= 0)
        close(thinker->pipe_ends[1]);
    return NULL;
}

Thinker *thinker_start(Computer *computer, const History *history, const Limits *limits)
{
    Thinker *thinker = allocate(1, sizeof *thinker);
    thinker->computer = computer;
    thinker->history = history_copy(history);
    thinker->limits = *limits;
    thinker->pipe_ends[0] = thinker->pipe_ends[1] = -1;
    thinker->has_thread =
        pipe2(thinker->pipe_ends, O_CLOEXEC) == 0 && thread_start(&thinker->thread, think, thinker);
    /* A screen that stalls is better than a game that stops. */
    if (!thinker->has_thread)
        think(thinker);
    return thinker;
}

int thinker_descriptor(const Thinker *thinker)
{
    return thinker->pipe_ends[0];
}

bool thinker_is_done(const Thinker *thinker)
{
    return thinker->is_done;
}

const SearchControl *thinker_control(const Thinker *thinker)
{
    return &thinker->control;
}

void thinker_hurry(Thinker *thinker)
{
    thinker->control.stop = true;
}

bool thinker_finish(Thinker *thinker, Move *move, Problem *problem)
{
    if (thinker->has_thread)
        pthread_join(thinker->thread, NULL);
    if (thinker->pipe_ends[0] >= 0)
        close(thinker->pipe_ends[0]);
    bool has_move = thinker->has_move || refuse(problem, "%s", thinker->problem.text);
    *move = thinker->move;
    history_free(thinker->history);
    free(thinker);
    return has_move;
}
