/* What the files of the sheet screen share. */
#pragma once

#include "tui/screens/activity_screen.h"

enum { PRESS_SHORTCUT = PRESS_SCREEN, PRESS_ROW = PRESS_SHORTCUT + MAX_SHORTCUTS };

/* The first two shortcuts have function keys. */
static inline int shortcut_key(int index)
{
    return index < 2 ? PRESS_F3 + index : PRESS_SHORTCUT + index;
}

void sheet_paint(ActivityScreen *screen, const Sheet *sheet);
