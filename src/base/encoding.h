/* Text in whichever encoding an editor or a terminal chose. */
#pragma once

#include "base/problem.h"
#include "base/text.h"

/* Adds `bytes` to `text` as UTF-8 with \n line ends. They may be UTF-8, UTF-16 or Windows-1252,
 * with any line ends and with or without a byte order mark. */
bool decode_text(const char *bytes, size_t count, Text *text, Problem *problem);

/* Whether the locale has letters beyond ASCII in another encoding than UTF-8, as Latin-1 has. */
bool locale_is_legacy(void);

/* Between UTF-8 and the locale's encoding, for the caller to free. A character that the locale
 * lacks becomes the nearest ASCII. */
char *from_locale(const char *string);
char *to_locale(const char *string);
