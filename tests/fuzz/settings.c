/* A settings file. Whatever is taken from it has to be written as a file without damage, and
 * an edit has to change one setting and no other. */
#include "fuzz/fuzz.h"

#include "store/settings_format.h"

static char *rewritten(const char *text, bool *is_whole)
{
    Settings settings = settings_usual();
    Problem problem = {0};
    *is_whole = settings_read(text, &settings, &problem);
    if (!*is_whole)
        check_refusal(&problem);
    Text written = {0};
    settings_write(&settings, &written);
    return text_release(&written);
}

static void check_edit(const char *text, Random *random)
{
    static const char *const CHANGES[SETTING_COUNT] = {
        "format = 1",  "theme = light", "glyphs = ascii",         "animation = off", "name = A ; B",
        "friend = \\", "game = ploy",   "options = variant=four", "seats = 1,2",     "clock = 1+1"};
    Setting key = (Setting)random_below(random, SETTING_COUNT);
    char *change = format_string("%s\n[ploy]\n%s\n", text, CHANGES[key]);
    Settings wanted = settings_usual();
    settings_read(change, &wanted, NULL);
    if (key >= SETTING_OPTIONS)
        wanted.last_game = game_index(game_find("ploy", NULL));
    Text file = {0};
    text_add(&file, text);
    REQUIRE(settings_edit(&file, &wanted, bit(key) | bit(SETTING_GAME), NULL));

    bool is_whole = false;
    char *edited = rewritten(text_string(&file), &is_whole);
    text_truncate(&file, 0);
    settings_write(&wanted, &file);
    REQUIRE(is_whole && strcmp(edited, text_string(&file)) == 0);
    text_free(&file);
    free(edited);
    free(change);
}

void fuzz(char *text, Random *random)
{
    bool is_whole = false;
    char *first = rewritten(text, &is_whole);
    if (is_whole)
        check_edit(text, random);
    char *second = rewritten(first, &is_whole);
    REQUIRE(is_whole && strcmp(first, second) == 0);
    free(first);
    free(second);
}
