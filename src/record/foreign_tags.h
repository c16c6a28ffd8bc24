/* Tags that are not ours but bear on the game: those of chess programs, and slips of the pen. */
#pragma once

#include "record/tags.h"

/* The game that a Variant tag or a misspelt Game tag names, or NULL. */
const Game *game_named_by(const char *name, const char *value);

/* Turns those that are clear into ours, and notes a warning for the others, which stay. */
bool adopt_foreign_tags(Head *head, const Game *game, Problem *problem);
