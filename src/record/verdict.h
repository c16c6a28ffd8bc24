/* How a game has ended, or is about to, in words. */
#pragma once

#include "model/view.h"
#include "record/record.h"

/* That a seat has resigned, or run out of time. */
void write_departure(const Record *record, Termination cause, Seat seat, Text *text);

/* Why a game is over. */
void write_reason(const Record *record, Text *text);

/* Who has won a game that is over, and then why. */
void write_verdict(const Record *record, Text *text);

/* Adds a warning if a house draw is near, and says whether it did. */
bool write_draw_warning(const Record *record, Text *text);

/* Among three sides or more: the place of a seat, once it has left or the game is over; else 0. */
int place_of(const Record *record, Seat seat);

/* As view_of() the end of `line`, with the places that count. The caller frees it. */
BoardView *view_with_places(const Record *record, const History *line);
