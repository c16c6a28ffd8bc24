/* The game as scrolling lines of text, for screen readers, dumb terminals and pipes. */
#pragma once

#include "plain/console.h"

extern const FrontEndKind PLAIN_FRONT_END;

/* Offers the games until the player quits or the input ends. */
void plain_menu(Console *console);

void plain_progress(const Console *console);

/* The saved games that match `query`, and what can be done with them. */
void plain_library(Console *console, const char *query);

/* Asks for the game's options and seats, and puts them in the settings. */
bool plain_set_up(FrontEnd *front_end, const Game *game);
