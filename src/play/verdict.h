/* How a game stands, in words. */
#pragma once

#include "play/record.h"

/* Why a game is over. */
void write_reason(const Record *record, Text *text);

/* Who has won a game that is over, and then why. */
void write_verdict(const Record *record, Text *text);

/* Adds a warning if a house draw is near, and says whether it did. */
bool write_draw_warning(const Record *record, Text *text);

/* The place of `seat` in a finished game that ranks its seats, from 1; else 0. */
int place_of(const Record *record, Seat seat);

/* The moves of the last turn as sentences, after the name of the seat that played them. */
void write_last_turn(const History *history, Text *text);

/* Every piece in words, as a document. */
void write_description(const History *history, Text *text);
