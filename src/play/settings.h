/* What the user prefers, kept in settings.ini. */
#pragma once

#include "games/registry.h"
#include "play/record.h"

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
    Problem damage; /* why the file could not be understood; then it is not written over */
} Settings;

Settings settings_usual(void);

/* Takes whatever lines make sense. The problem names the first that does not. */
bool settings_read(const char *text, Settings *settings, Problem *problem);
void settings_write(const Settings *settings, Text *text);

/* A missing file is no damage. */
Settings settings_load(void);
/* Saves the settings. Only the first failure sets `warning`. */
void settings_keep(Settings *settings, Problem *warning);

/* The name of the theme's file. The automatic one goes by the terminal's COLORFGBG. */
const char *settings_theme(const Settings *settings);

/* Reads on or off, and the other usual words for them. */
bool read_switch(const char *typed, bool *is_on, Problem *problem);
