/* The verdicts on a few moves of a game, worked out while the screen goes on. */
#pragma once

#include "learn/examiner.h"
#include "learn/job.h"

enum { MOST_EXAMINED = 4 };

/* Zeroed, it is idle. It has its own rules, so the game may end or be replaced meanwhile. */
typedef struct {
    Job job;
    Rules *rules;
    History *history;
    int indices[MOST_EXAMINED];
    Finding findings[MOST_EXAMINED]; /* may be read once the job is done */
    int count;
} Examination;

/* Drops any that is going on, and examines the moves of `history` at these indices. */
void examination_start(Examination *examination, const History *history, const int *indices,
                       int count);
void examination_end(Examination *examination);

/* The position before move number `which` of those examined, and that move. */
static inline const Ply *examined_ply(const Examination *examination, int which)
{
    return history_ply(examination->history, examination->indices[which]);
}
