/* Studying a game with the engine at one's side, as an activity. Any side may be moved, and what is
 * tried stays in the record. */
#pragma once

#include "commands/activity.h"

/* Begins at the position shown. The game's main line stays as it is. */
void analyse_session(FrontEnd *front_end, Session *session);

/* A board of its own, which is among the saved games from its first move or comment on. */
void analyse_position(FrontEnd *front_end, const Rules *rules, const Position *position);

/* From the start, with the options that were last chosen. */
void analyse_game(FrontEnd *front_end, const Game *game);

/* Starts a game at the end of `history`, with a human to move. Other seats keep the levels that
 * they have in `original`, which may be NULL. */
void play_on_from(FrontEnd *front_end, const History *history, const Record *original);
