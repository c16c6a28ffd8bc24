#pragma once

#include "games/chinesecheckers/chinesecheckers.h"

/* Level 1: any move that goes forward. */
MovePolicy chinesecheckers_go_forward;

/* Level 2: a win, or the longest advance. */
MovePolicy chinesecheckers_go_farthest;

/* Level 3: the strategy of Dan Ingalls's program for Squeak (2000). */
MovePolicy chinesecheckers_ingalls;

/* The move for level 3 where that strategy would strand a marble or stall; else NO_MOVE. */
Move chinesecheckers_way_out(const Rules *rules, const Position *position, Move previous);
