#include "play/settings.h"

#include <stdlib.h>
#include <string.h>

#include "base/files.h"
#include "base/i18n.h"
#include "base/ini_file.h"
#include "base/names.h"
#include "base/paths.h"
#include "base/quoted.h"
#include "base/typed.h"
#include "base/words.h"
#include "games/registry.h"

static const char FILE_NAME[] = "settings.ini";
static const char *const THEMES[THEME_COUNT] = {"automatic", "dark", "light", "colour-blind",
                                                "monochrome"};
static const char *const GLYPH_SETS[GLYPHS_COUNT] = {"automatic", "unicode", "ascii"};

enum { SETTINGS_FORMAT = 1 };

typedef enum {
    KEY_FORMAT,
    KEY_THEME,
    KEY_GLYPHS,
    KEY_ANIMATION,
    KEY_NAME,
    KEY_FRIEND,
    KEY_GAME,
    KEY_OPTIONS, /* from here on, in the section of a game */
    KEY_SEATS,
    KEY_CLOCK,
    KEY_COUNT
} Key;

static const char *const KEYS[KEY_COUNT] = {"format", "theme", "glyphs",  "animation", "name",
                                            "friend", "game",  "options", "seats",     "clock"};

Settings settings_usual(void)
{
    Settings settings = {.animates = true};
    for (int i = 0; i < game_count(); i++) {
        settings.choices[i].options = options_usual(game_at(i)->options);
        for (Seat seat = 0; seat < MAX_SEATS; seat++)
            settings.choices[i].seats[seat] = usual_player(seat);
    }
    return settings;
}

static bool read_word(const char *typed, const char *const *words, int count, int *index,
                      Problem *problem)
{
    int found = find_name(typed, words, count);
    if (found >= 0) {
        *index = found;
        return true;
    }
    problem_set(problem, _("\"%.40s\" will not do here"), typed);
    suggest_name(problem, typed, words, count);
    return false;
}

bool read_switch(const char *typed, bool *is_on, Problem *problem)
{
    static const char *const WORDS[] = {"off", "on", "no", "yes", "false", "true", "0", "1"};
    int index = find_name(typed, WORDS, COUNT_OF(WORDS));
    if (index < 0)
        return refuse(problem, _("Say on or off, not \"%.40s\""), typed);
    *is_on = index % 2;
    return true;
}

static bool read_choice(const char *section, Key key, const char *value, Settings *settings,
                        Problem *problem)
{
    if (!*section)
        return refuse(problem, _("\"%s\" belongs under the name of a game, such as [%s]"),
                      KEYS[key], game_at(0)->id);
    const Game *game = game_find(section, problem);
    if (!game)
        return false;
    Choices *choices = &settings->choices[game_index(game)];
    if (key == KEY_OPTIONS)
        return options_read(game->options, value, &choices->options, problem);
    if (key == KEY_CLOCK)
        return time_control_read(value, &choices->time_control, problem);
    int count = 1 + count_in(value, strlen(value), ',');
    return players_read(value, min_int(count, MAX_SEATS), choices->seats, problem);
}

static bool read_preference(Key key, const char *value, Settings *settings, Problem *problem)
{
    int index = 0;
    int64_t format = 0;
    const Game *game = NULL;
    switch (key) {
    case KEY_FORMAT:
        return read_number(value, 1, INT32_MAX, &format, problem) &&
               (format <= SETTINGS_FORMAT ||
                refuse(problem, _("This file was written by a newer version of Oddboard")));
    case KEY_THEME:
        if (!read_word(same_name(value, "color-blind") ? "colour-blind" : value, THEMES,
                       THEME_COUNT, &index, problem))
            return false;
        settings->theme = (ThemeChoice)index;
        return true;
    case KEY_GLYPHS:
        if (!read_word(value, GLYPH_SETS, GLYPHS_COUNT, &index, problem))
            return false;
        settings->glyphs = (Glyphs)index;
        return true;
    case KEY_ANIMATION:
        return read_switch(value, &settings->animates, problem);
    case KEY_GAME:
        game = game_find(value, problem);
        settings->last_game = game ? game_index(game) : settings->last_game;
        return game != NULL;
    default:
        format_into(settings->names[key - KEY_NAME], NAME_BYTES, "%s", value);
        return true;
    }
}

typedef struct {
    IniReader ini;
    Settings *settings;
} Reader;

/* A preference counts in any section, since people add lines at the end of a file. */
static bool take_entry(IniReader *reader, const char *section, const char *name, const char *value,
                       Problem *problem)
{
    Settings *settings = ((Reader *)reader)->settings;
    int key = find_name(name, KEYS, KEY_COUNT);
    if (key < 0) {
        problem_set(problem, _("There is no setting \"%.40s\""), name);
        suggest_name(problem, name, KEYS, KEY_COUNT);
        return false;
    }
    return key >= KEY_OPTIONS ? read_choice(section, (Key)key, value, settings, problem)
                              : read_preference((Key)key, value, settings, problem);
}

bool settings_read(const char *text, Settings *settings, Problem *problem)
{
    Reader reader = {{KEYS, KEY_COUNT, take_entry}, settings};
    return ini_read(&reader.ini, text, problem);
}

static void write_free_text(Key key, const char *value, Text *text)
{
    text_addf(text, "%s = ", KEYS[key]);
    write_quoted(text, value);
    text_add(text, "\n");
}

static void write_seats(const Player *seats, Text *text)
{
    Text list = {0};
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        /* The list has no way to hold a program with a comma, so that is not remembered. */
        Player player = strchr(seats[seat].program, ',') ? usual_player(seat) : seats[seat];
        text_separate(&list, ",");
        player_write(&player, &list);
    }
    write_free_text(KEY_SEATS, text_string(&list), text);
    text_free(&list);
}

static void write_choices(const Game *game, const Choices *choices, Text *text)
{
    text_addf(text, "\n[%s]\n", game->id);
    if (option_count(game->options) > 0) {
        text_add(text, "options = ");
        options_write(game->options, &choices->options, text);
        text_add(text, "\n");
    }
    write_seats(choices->seats, text);
    text_add(text, "clock = ");
    time_control_write(choices->time_control, text);
    text_add(text, "\n");
}

void settings_write(const Settings *settings, Text *text)
{
    text_addf(text, "format = %d\ntheme = %s\nglyphs = %s\nanimation = %s\n", SETTINGS_FORMAT,
              THEMES[settings->theme], GLYPH_SETS[settings->glyphs],
              settings->animates ? "on" : "off");
    write_free_text(KEY_NAME, settings->names[0], text);
    write_free_text(KEY_FRIEND, settings->names[1], text);
    text_addf(text, "game = %s\n", game_at(settings->last_game)->id);
    for (int i = 0; i < game_count(); i++)
        write_choices(game_at(i), &settings->choices[i], text);
}

Settings settings_load(void)
{
    Settings settings = settings_usual();
    char *path = config_path(FILE_NAME);
    Text text = {0};
    if (path && file_exists(path) && file_read(path, &text, &settings.damage) &&
        !settings_read(text_string(&text), &settings, &settings.damage))
        problem_locate(&settings.damage, "%s", path);
    text_free(&text);
    free(path);
    return settings;
}

static bool save(const Settings *settings, Problem *problem)
{
    char *path = config_path(FILE_NAME);
    if (!path)
        return refuse(problem, _("Nothing can be saved, because there is no home directory"));
    Text text = {0};
    settings_write(settings, &text);
    bool saved =
        *settings->damage.text
            ? refuse(problem, _("Settings are not saved until %.200s is mended or removed"), path)
            : make_parents(path, problem) && file_write(path, text_string(&text), problem);
    text_free(&text);
    free(path);
    return saved;
}

void settings_keep(Settings *settings, Problem *warning)
{
    settings->has_warned |= !save(settings, settings->has_warned ? NULL : warning);
}

const char *settings_theme(const Settings *settings)
{
    if (settings->theme != THEME_AUTOMATIC)
        return THEMES[settings->theme];
    const char *colours = getenv("COLORFGBG");
    const char *ground = colours ? strrchr(colours, ';') : NULL;
    return THEMES[ground && (strcmp(ground, ";15") == 0 || strcmp(ground, ";7") == 0) ? THEME_LIGHT
                                                                                      : THEME_DARK];
}
