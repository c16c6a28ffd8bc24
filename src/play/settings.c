#include "play/settings.h"

#include <ini.h>
#include <stdlib.h>
#include <string.h>

#include "base/files.h"
#include "base/i18n.h"
#include "base/paths.h"
#include "base/typed.h"
#include "base/unicode.h"
#include "games/registry.h"

static const char FILE_NAME[] = "settings.ini";
static const char *const THEMES[THEME_COUNT] = {"automatic", "dark", "light", "colour-blind",
                                                "monochrome"};
static const char *const GLYPH_SETS[GLYPHS_COUNT] = {"automatic", "unicode", "ascii"};

enum { SETTINGS_FORMAT = 1 };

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

static bool read_choice(const Game *game, const char *key, const char *value, Choices *choices,
                        Problem *problem)
{
    if (same_name(key, "options"))
        return options_read(game->options, value, &choices->options, problem);
    if (same_name(key, "clock"))
        return time_control_read(value, &choices->time_control, problem);
    if (!same_name(key, "seats"))
        return refuse(problem, _("There is no setting \"%.40s\""), key);
    int count = 1;
    for (const char *comma = value; (comma = strchr(comma, ',')); comma++)
        count++;
    return players_read(value, min_int(count, MAX_SEATS), choices->seats, problem);
}

typedef enum {
    KEY_FORMAT,
    KEY_THEME,
    KEY_GLYPHS,
    KEY_ANIMATION,
    KEY_NAME,
    KEY_FRIEND,
    KEY_GAME,
    KEY_COUNT
} Key;

static bool read_preference(const char *name, const char *value, Settings *settings,
                            Problem *problem)
{
    static const char *const KEYS[KEY_COUNT] = {"format", "theme",  "glyphs", "animation",
                                                "name",   "friend", "game"};
    int key = 0;
    int index = 0;
    int64_t format = 0;
    const Game *game = NULL;
    if (!read_word(name, KEYS, KEY_COUNT, &key, problem))
        return false;
    switch ((Key)key) {
    case KEY_FORMAT:
        return read_number(value, 1, SETTINGS_FORMAT, &format, NULL) ||
               refuse(problem, _("This file was written by a newer version of Oddboard"));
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
    Settings *settings;
    Problem first_problem;
} Reader;

/* Free text keeps its own quotes, dashes and semicolons; only the pair around it goes. */
static char *unquoted(const char *value)
{
    const char *first_end = value;
    const char *last = value;
    bool opens = plain_char(next_char(&first_end)) == '"';
    for (const char *at = first_end; *at; next_char(&at))
        last = at;
    const char *after = last;
    if (opens && last > value && plain_char(next_char(&after)) == '"')
        return format_string("%.*s", (int)(last - first_end), first_end);
    return format_string("%s", value);
}

static int take_entry(void *context, const char *section, const char *key, const char *typed)
{
    Reader *reader = context;
    Problem problem;
    char *value = unquoted(typed);
    const Game *game = game_find(section, NULL);
    bool valid =
        game ? read_choice(game, key, value, &reader->settings->choices[game_index(game)], &problem)
             : read_preference(key, value, reader->settings, &problem);
    if (!valid && !reader->first_problem.text[0])
        reader->first_problem = problem;
    free(value);
    return valid;
}

/* inih takes an indented line for the rest of the one above, and a title for an error. */
static char *without_indents(const char *text)
{
    Text plain = {0};
    for (bool is_above_entries = true; *text;) {
        for (const char *after = text;
             *text != '\n' && *text && plain_char(next_char(&after)) <= ' ';)
            text = after;
        size_t length = strcspn(text, "\n");
        bool is_title = is_above_entries && strcspn(text, "=:[") >= length;
        is_above_entries = is_title;
        text_addf(&plain, "%.*s\n", is_title ? 0 : (int)length, text);
        text += length + (text[length] == '\n');
    }
    return text_release(&plain);
}

bool settings_read(const char *text, Settings *settings, Problem *problem)
{
    Reader reader = {.settings = settings};
    char *plain = without_indents(text);
    int bad_line = ini_parse_string(plain, take_entry, &reader);
    free(plain);
    if (bad_line == 0)
        return true;
    problem_set(problem, "%s",
                reader.first_problem.text[0] ? reader.first_problem.text
                                             : _("A setting is written as name = value"));
    return refuse_at(problem, _("Line %d"), bad_line);
}

static void write_choices(const Game *game, const Choices *choices, Text *text)
{
    text_addf(text, "\n[%s]\n", game->id);
    if (option_count(game->options) > 0) {
        text_add(text, "options = ");
        options_write(game->options, &choices->options, text);
        text_add(text, "\n");
    }
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        text_add(text, seat == 0 ? "seats = " : ",");
        player_write(&choices->seats[seat], text);
    }
    text_add(text, "\nclock = ");
    time_control_write(choices->time_control, text);
    text_add(text, "\n");
}

/* inih would take " ;" for the start of a comment. */
static void write_name(const char *key, const char *name, Text *text)
{
    text_addf(text, "%s = \"", key);
    for (; *name; name++)
        if (name[0] != ' ' || name[strspn(name, " ")] != ';')
            text_add_bytes(text, name, 1);
    text_add(text, "\"\n");
}

void settings_write(const Settings *settings, Text *text)
{
    text_addf(text, "format = %d\ntheme = %s\nglyphs = %s\nanimation = %s\n", SETTINGS_FORMAT,
              THEMES[settings->theme], GLYPH_SETS[settings->glyphs],
              settings->animates ? "on" : "off");
    write_name("name", settings->names[0], text);
    write_name("friend", settings->names[1], text);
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
