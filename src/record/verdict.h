/* How a game has ended, or is about to, in words. */
#pragma once

#include "record/record.h"

/* Why a game is over. */
void write_reason(const Record *record, Text *text);

/* Who has won a game that is over, and then why. */
void write_verdict(const Record *record, Text *text);

/* Adds a warning if a house draw is near, and says whether it did. */
bool write_draw_warning(const Record *record, Text *text);

/* The place of `seat` in a finished game that ranks its seats, from 1; else 0. */
int place_of(const Record *record, Seat seat);
