/* The screens. Each returns when the player leaves it. */
#pragma once

#include "session/session.h"
#include "tui/widgets/ui.h"

void main_menu(Ui *ui);

/* Returns NULL if the player backs out. `verb` says what Enter will do. */
const Game *choose_game(Ui *ui, const char *verb);

/* Lets the player change the game's choices in the settings; false if they back out. */
bool set_up_game(Ui *ui, const Game *game);

/* Sets a game up and plays it; false if the player backs out first. */
bool play_game(Ui *ui, const Game *game);

/* Plays `session`, and ends it. */
void game_screen(Ui *ui, Session *session);

void saved_games_screen(Ui *ui);
void settings_screen(Ui *ui);
void about_screen(Ui *ui);
void help_screen(Ui *ui);
