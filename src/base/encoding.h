/* Text in whichever encoding an editor or a terminal chose. */
#pragma once

#include "base/problem.h"
#include "base/text.h"

/* Adds `bytes` to `text` as UTF-8 with \n line ends. They may be UTF-8, UTF-16 or Windows-1252,
 * with any line ends and with or without a byte order mark. */
bool decode_text(const char *bytes, size_t count, Text *text, Problem *problem);
