/* Settings as the text of their file. */
#pragma once

#include "store/settings.h"

extern const char *const THEME_NAMES[THEME_COUNT];

/* Takes whatever lines make sense. The problem names the first that does not. */
bool settings_read(const char *text, Settings *settings, Problem *problem);
void settings_write(const Settings *settings, Text *text);

/* Changes as little of `file` as gives it these settings' values. A damaged text is refused. */
bool settings_edit(Text *file, const Settings *settings, const Game *game, SettingSet changed,
                   Problem *problem);
