/* Lessons, puzzles, reviews and progress as lines of text. */
#pragma once

#include "learn/study.h"
#include "plain/console.h"

void plain_study(Console *console, const Bookmark *bookmark);
void plain_review(Console *console, const Record *record);
void plain_progress(const Console *console);

/* Grants the wishes that exercises and reviews share. False if the player is leaving. */
bool plain_grant(Console *console, Wish wish, Venue venue, const History *history);
