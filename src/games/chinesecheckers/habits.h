#pragma once

#include "games/chinesecheckers/chinesecheckers.h"

/* Level 1: any move that goes forward. */
Habit chinesecheckers_go_forward;

/* Level 2: a win, or the longest advance. */
Habit chinesecheckers_go_farthest;

/* Level 3: the strategy of Dan Ingalls's program for Squeak (2000). */
Habit chinesecheckers_ingalls;
