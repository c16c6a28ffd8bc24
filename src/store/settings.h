/* What the user prefers, kept in settings.ini. */
#pragma once

#include "base/bits.h"
#include "games/registry.h"
#include "record/record.h"

typedef enum {
    THEME_AUTOMATIC,
    THEME_DARK,
    THEME_LIGHT,
    THEME_COLOUR_BLIND,
    THEME_MONOCHROME,
    THEME_COUNT
} ThemeChoice;
typedef enum { GLYPHS_AUTOMATIC, GLYPHS_UNICODE, GLYPHS_ASCII, GLYPHS_COUNT } Glyphs;

enum { NAME_BYTES = 64, NAMED_HUMANS = 2 };

/* What was last chosen on a game's set-up screen. */
typedef struct {
    Options options;
    Player seats[MAX_SEATS];
    TimeControl time_control;
} Choices;

typedef struct {
    ThemeChoice theme;
    Glyphs glyphs;
    bool animates;
    char names[NAMED_HUMANS][NAME_BYTES]; /* of the first human at the board, and of the second */
    int last_game;
    Choices choices[MAX_GAMES]; /* by index in the registry */

    bool forces_ascii; /* by --ascii, for this run alone */
    bool has_warned;
    Problem damage; /* why the file could not be understood when it was loaded */
} Settings;

Settings settings_usual(void);

typedef enum {
    SETTING_FORMAT,
    SETTING_THEME,
    SETTING_GLYPHS,
    SETTING_ANIMATION,
    SETTING_NAME,
    SETTING_FRIEND,
    SETTING_GAME,
    SETTING_OPTIONS, /* from here on, in the section of a game */
    SETTING_SEATS,
    SETTING_CLOCK,
    SETTING_COUNT
} Setting;

/* One bit a Setting. Those of a game are meant for `last_game`. */
typedef uint64_t SettingSet;

/* A missing file is no damage. */
Settings settings_load(void);
/* Saves the settings that have `changed`. The rest of the file stays as it is now: comments, and
 * whatever an editor or another running copy has put there. Only the first failure sets `warning`.
 */
void settings_keep(Settings *settings, SettingSet changed, Problem *warning);

/* The name of the theme's file. The automatic one goes by the terminal's COLORFGBG. */
const char *settings_theme(const Settings *settings);
