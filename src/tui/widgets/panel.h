/* Beside the board: the seats, the game's own figures, and the moves. */
#pragma once

#include "session/session.h"
#include "tui/widgets/move_panel.h"

void panel_paint(Ui *ui, Rect area, const Session *session);
