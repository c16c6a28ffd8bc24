/* Beside the board: the seats, the game's own figures, and the moves. */
#pragma once

#include "session/session.h"
#include "tui/widgets/ui.h"

/* A click on a move presses PRESS_ITEM plus the number of moves up to and including it. */
void panel_paint(Ui *ui, Rect area, const Session *session);
