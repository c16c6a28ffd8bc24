/* The game as scrolling lines of text, for screen readers, dumb terminals and pipes. */
#pragma once

#include "plain/console.h"
#include "session/session.h"

/* Plays until the player asks for the menu, quits, or the input ends. */
void plain_play(Console *console, Session *session);

/* Tells each move from index `first` on. */
void say_moves_since(const History *history, int first);

/* Offers the games until the player quits or the input ends. */
void plain_menu(Console *console);
