#include "store/settings.h"

#include <stdlib.h>
#include <string.h>

#include "base/files.h"
#include "base/i18n.h"
#include "base/paths.h"
#include "store/settings_format.h"

static const char FILE_NAME[] = "settings.ini";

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

static bool save(const char *path, const Settings *settings, SettingSet changed, Problem *problem)
{
    Text text = {0};
    bool is_whole = true;
    if (file_exists(path))
        is_whole = file_read(path, &text, NULL) && settings_edit(&text, settings, changed, NULL);
    else
        settings_write(settings, &text);
    bool saved =
        is_whole
            ? file_write(path, text_string(&text), problem)
            : refuse(problem, _("Settings are not saved until %.200s is mended or removed"), path);
    text_free(&text);
    return saved;
}

void settings_keep(Settings *settings, SettingSet changed, Problem *warning)
{
    Problem *problem = settings->has_warned ? NULL : warning;
    char *path = config_path(FILE_NAME);
    settings->has_warned |= !make_parents(path, problem) || !save(path, settings, changed, problem);
    free(path);
}

const char *settings_theme(const Settings *settings)
{
    if (settings->theme != THEME_AUTOMATIC)
        return THEME_NAMES[settings->theme];
    const char *colours = getenv("COLORFGBG");
    const char *ground = colours ? strrchr(colours, ';') : NULL;
    return THEME_NAMES[ground && (strcmp(ground, ";15") == 0 || strcmp(ground, ";7") == 0)
                           ? THEME_LIGHT
                           : THEME_DARK];
}
