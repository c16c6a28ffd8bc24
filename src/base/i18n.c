#include "base/i18n.h"

#include <locale.h>
#include <stdlib.h>

#include "base/paths.h"

const char *translate_in_context(const char *key, const char *text)
{
    const char *translation = gettext(key);
    return translation == key ? text : translation;
}

void i18n_start(void)
{
    setlocale(LC_ALL, "");
    /* Scripts read our numbers. */
    setlocale(LC_NUMERIC, "C");
#ifdef ENABLE_NLS
    char *catalogues = locale_directory();
    bindtextdomain(PACKAGE, catalogues);
    bind_textdomain_codeset(PACKAGE, "UTF-8");
    textdomain(PACKAGE);
    free(catalogues);
#endif
}

void i18n_stop(void)
{
    setlocale(LC_MESSAGES, "C");
}
