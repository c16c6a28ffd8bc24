/* A computer choosing its move on another thread, so that the screen never waits for it. */
#pragma once

#include "players/computer.h"

typedef struct Thinker Thinker;

/* Takes a copy of `history`. `computer` is the thinker's alone until it is finished. */
Thinker *thinker_start(Computer *computer, const History *history, const Limits *limits);

/* Becomes readable when the move is chosen. May be -1 if it already is. */
int thinker_descriptor(const Thinker *thinker);

bool thinker_is_done(const Thinker *thinker);
const SearchControl *thinker_control(const Thinker *thinker);

/* Asks for the best move so far. */
void thinker_hurry(Thinker *thinker);

/* Waits for the move, and frees the thinker. */
bool thinker_finish(Thinker *thinker, Move *move, Problem *problem);
