/* The games on offer, in the menu's order. */
#pragma once

#include "model/game.h"

enum { MAX_GAMES = 16 };

int game_count(void);
const Game *game_at(int index);
int game_index(const Game *game);

/* The game with this id or title, or the only one that begins so; else NULL. */
const Game *game_find(const char *typed, Problem *problem);
