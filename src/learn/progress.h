/* What the user has learnt and won, and what to try next. */
#pragma once

#include "learn/course.h"
#include "learn/progress_file.h"
#include "session/session.h"

/* These two fail as progress_achieve() does. */
bool progress_add_solved(Progress *progress, const Course *course, int index, Problem *problem);

/* Counts a finished game from the usual start, between one human and the computer's levels. */
bool progress_add_result(Progress *progress, const Record *record, Problem *problem);

/* Counts the session if it has just ended. A failure becomes the session's warning. */
void progress_note_session(Progress *progress, Session *session);

/* Whether to offer lessons for this session: true once, at the first game of its kind that a human
 * begins, unless a lesson or a puzzle came before. */
bool progress_offers_lessons(Progress *progress, const Session *session);

bool progress_has_solved(const Progress *progress, const Course *course, int index);
int progress_count_solved(const Progress *progress, const Course *course);

/* The first exercise that is still to be solved; once all are, the first. */
int progress_next_exercise(const Progress *progress, const Course *course);

typedef struct {
    int wins;
    int draws;
    int losses;
} Results;

Results progress_results(const Progress *progress, const Game *game, int level);

/* One above the highest level that the user holds their own against, or lower after defeats. */
int progress_suggested_level(const Progress *progress, const Game *game);
