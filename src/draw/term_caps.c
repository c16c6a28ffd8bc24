#include "draw/term_caps.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/unicode.h"
#include "base/words.h"

static bool term_begins(const char *prefix)
{
    const char *term = getenv("TERM");
    return term && starts_with(term, prefix);
}

/* East Asian terminals may draw blocks and shapes two columns wide. */
static bool widths_are_in_doubt(void)
{
    const char *locale = setlocale(LC_CTYPE, NULL);
    return locale &&
           (starts_with(locale, "ja") || starts_with(locale, "ko") || starts_with(locale, "zh"));
}

static bool wants_unicode(const Settings *settings)
{
    if (settings->glyphs == GLYPHS_ASCII || settings->forces_ascii || !locale_is_utf8())
        return false;
    /* The Linux console's font lacks most of the shapes. */
    return settings->glyphs != GLYPHS_AUTOMATIC ||
           !(widths_are_in_doubt() || term_begins("linux") || term_begins("vt"));
}

TermCaps term_caps_for(const Settings *settings, bool has_colour)
{
    return (TermCaps){.has_unicode = wants_unicode(settings),
                      .has_braille =
                          wants_unicode(settings) && settings->glyphs != GLYPHS_NO_BRAILLE,
                      .has_accents = locale_is_utf8() && !settings->forces_ascii,
                      .has_colour = has_colour,
                      .has_clear_colours = has_colour && settings->theme != THEME_COLOUR_BLIND};
}

bool wants_colour(void)
{
    const char *refusal = getenv("NO_COLOR");
    return !refusal || !*refusal;
}

int colours_of_output(void)
{
    const char *term = getenv("TERM");
    if (!isatty(STDOUT_FILENO) || !wants_colour() || !term || term_begins("dumb") ||
        term_begins("vt"))
        return 0;
    return strstr(term, "256") || getenv("COLORTERM") ? 256 : 8;
}
