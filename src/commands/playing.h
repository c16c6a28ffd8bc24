/* Playing a game, as an activity. */
#pragma once

#include "commands/coaching.h"

typedef struct {
    Activity activity;
    bool offers_lessons; /* to a newcomer */
    bool asks_consent;   /* at the next advance, once the board has been shown */
    Text code_so_far;    /* the first lines of a move code */
    Coach coach;
} Playing;

/* Plays `session` until the player leaves, and ends it. */
void play_session(FrontEnd *front_end, Session *session);

/* Sets a game up and plays it; false if the player backs out first. */
bool play_new_game(FrontEnd *front_end, const Game *game);

/* Plays the latest unfinished game, or says why not. */
void play_latest_game(FrontEnd *front_end);

/* Lets a person pick one of a file's games, if it has several. False if they back out. */
bool choose_game_in_file(FrontEnd *front_end, const char *path, int *index);

/* A typed name with no extension gets ours, unless a file has just that name. The caller frees it.
 */
char *record_path(const char *typed);

/* Asks, if the file exists. */
bool may_write(FrontEnd *front_end, const char *path);
