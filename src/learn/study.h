/* A learner going through a course, whatever shows it. */
#pragma once

#include "learn/attempt.h"
#include "learn/progress.h"

typedef struct {
    Course course;
    Progress *progress; /* borrowed */
    int index;
    Attempt attempt; /* at the exercise `index`, once study_go() has succeeded */
    Problem warning; /* for the front end to show, and then empty */
} Study;

/* Fails if the course is damaged, or the game has none. `index` is set to what comes next. */
bool study_open(Study *study, Progress *progress, const Game *game, CourseKind kind,
                Problem *problem);
void study_close(Study *study);

/* On failure the study stays where it was. */
bool study_go(Study *study, int index, Problem *problem);

/* Plays a legal move, and notes a success in the progress. */
void study_play(Study *study, Move move);

/* Plays the moves that are not the learner's to choose, and takes back a wrong one. */
void study_catch_up(Study *study);

/* "Lesson 3 of 8" */
void study_write_place(const Study *study, Text *text);

/* What to say when the last exercise is behind the learner. */
void study_write_farewell(const Study *study, Text *text);

/* What can be typed in a study or a review, besides moves. */
typedef enum {
    WISH_HINT,
    WISH_ANSWER,
    WISH_AGAIN,
    WISH_LIST,
    WISH_NEXT,
    WISH_BACK,
    WISH_GOTO,
    WISH_MISTAKE,
    WISH_TRY,
    WISH_BOARD,
    WISH_DESCRIBE,
    WISH_RULES,
    WISH_HELP,
    WISH_MENU,
    WISH_QUIT,
    WISH_NONE
} Wish;

/* The wish that a line makes. `number` is the one after "goto", or -1. */
Wish wish_of(const char *line, int *number);

/* Each is a document that lists the wishes which apply. */
void write_study_help(Text *text);
void write_review_help(Text *text);

/* Reads the learner's moves from a typed line. */
bool study_read_turn(const Study *study, const char *line, MoveList *turn, Problem *problem);

/* Plays them, up to the first that is wrong or ends the learner's turn. */
void study_play_turn(Study *study, const MoveList *turn);
