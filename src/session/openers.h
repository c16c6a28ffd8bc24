/* The ways in which a session begins, whichever front end asks. */
#pragma once

#include "session/session.h"

/* A new game, as last chosen on its set-up screen. The choice is saved for next time. */
void session_begin_chosen(Session *session, const Game *game, Settings *settings);

/* The unfinished game at `path` on the store, or the latest if that is NULL. */
bool session_resume(Session *session, const char *path, Settings *settings, Problem *problem);

/* A record, paused at its start. Its file is never written. */
bool session_replay(Session *session, const char *path, Settings *settings, Problem *problem);
