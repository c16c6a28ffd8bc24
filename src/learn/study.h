/* A learner going through a course, whatever shows it. */
#pragma once

#include "learn/attempt.h"
#include "learn/progress.h"

typedef struct {
    Course course;
    Progress *progress; /* borrowed */
    int index;
    Attempt attempt; /* at the exercise `index`, once study_go() has succeeded */

} Study;

/* Fails if the course is damaged, or the game has none. `index` is set to what comes next. */
bool study_open(Study *study, Progress *progress, const Game *game, CourseKind kind,
                Problem *problem);
void study_close(Study *study);

/* On failure the study stays where it was. */
bool study_go(Study *study, int index, Problem *problem);

/* Plays a legal move, and notes a success in the progress. */
void study_play(Study *study, Move move);

/* Rates a puzzle that the learner has not met before: it was solved cleanly, or it was not. */
void study_note_first_try(Study *study, bool is_clean);

/* Plays the moves that are not the learner's to choose, and takes back a wrong one. */
void study_catch_up(Study *study);

/* "Lesson 3 of 8" */
void study_write_place(const Study *study, Text *text);

/* What to say when the last exercise is behind the learner. */
void study_write_farewell(const Study *study, Text *text);
