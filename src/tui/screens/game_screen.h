/* What the files of the game screen share. */
#pragma once

#include "session/session.h"
#include "tui/screens/board_screen.h"

typedef struct {
    Ui *ui;
    Session *session;
    BoardScreen board_screen;
    Milliseconds thinking_since;
    Milliseconds pace; /* between the moves of computers that play each other */
    bool offers_lessons;
    bool is_left;
} GameScreen;

enum { PRESS_REMATCH = PRESS_SCREEN, PRESS_REVIEW, PRESS_LEARN, PRESS_GO, PRESS_MENU };

/* While the game is held, the arrows step through its moves. */
static inline bool is_stepping(const Session *session)
{
    return session->is_paused || session->is_browsing;
}

void game_paint(GameScreen *screen);

/* Obeys a line as if it were typed. False if it is refused. */
bool game_obey(GameScreen *screen, const char *line);

/* Offers the prompt's commands as a list. */
void game_actions(GameScreen *screen);
