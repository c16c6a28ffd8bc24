/* A position that is pasted where a move or a command was expected. */
#pragma once

#include "commands/activity.h"

/* Whether a tidy line has the shape of a position, in any game. */
bool looks_like_position(const char *line);

/* Asks whether it is to be set up, or analysed if it is another game's. False if no game reads it.
 */
bool offer_position(Activity *activity, const char *line, Problem *problem);
