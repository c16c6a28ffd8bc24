/* Moves and boards in words, for those who cannot see them or do not yet read the notation. */
#pragma once

#include "base/text.h"
#include "model/history.h"

/* The moves of the last turn as sentences, after the name of the seat that played them. */
void write_last_turn(const History *history, Text *text);

/* Every piece, as a document for the caller to free. */
char *description_page(const History *history);
