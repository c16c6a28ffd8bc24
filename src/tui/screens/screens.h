/* The screens. Each returns when the player leaves it. */
#pragma once

#include "tui/widgets/ui.h"

extern const FrontEndKind SCREEN_FRONT_END;

void main_menu(Ui *ui);

/* Returns NULL if the player backs out. `verb` says what Enter will do. */
const Game *choose_game(Ui *ui, const char *verb);

/* Lets the player change the game's choices in the settings; false if they back out. */
bool set_up_game(Ui *ui, const Game *game);

void saved_games_screen(Ui *ui);
void settings_screen(Ui *ui);
void about_screen(Ui *ui);

/* The ways to move and the keys, and then the document `commands`. */
void help_screen(Ui *ui, const char *commands);
