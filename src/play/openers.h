/* The ways in which a bout begins, whichever front end asks. */
#pragma once

#include "play/bout.h"

/* A new game, as last chosen on its set-up screen. The choice is saved for next time. */
void bout_begin_chosen(Bout *bout, const Game *game, Settings *settings);

/* The unfinished game at `path` on the shelf, or the latest if that is NULL. */
bool bout_resume(Bout *bout, const char *path, Settings *settings, Problem *problem);

/* A record, paused at its start. Its file is never written. */
bool bout_replay(Bout *bout, const char *path, Settings *settings, Problem *problem);
