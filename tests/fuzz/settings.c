/* A settings file. Whatever is taken from it has to be written as a file without damage. */
#include "fuzz/fuzz.h"

#include "play/settings.h"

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

void fuzz(char *text, Random *random)
{
    (void)random;
    bool is_whole = false;
    char *first = rewritten(text, &is_whole);
    char *second = rewritten(first, &is_whole);
    REQUIRE(is_whole && strcmp(first, second) == 0);
    free(first);
    free(second);
}
