/* The games on offer, in the menu's order. */
#pragma once

#include "model/game.h"

int game_count(void);
const Game *game_at(int index);

/* The game with this id or title, or the only one that begins so; else NULL. */
const Game *game_find(const char *typed, Problem *problem);
