/* Free text in quotes, as records and settings hold it. */
#pragma once

#include <stdbool.h>

#include "base/text.h"

/* Adds `value` in quotes, on one line, so that read_quoted() gives it back. */
void write_quoted(Text *text, const char *value);

bool begins_with_quote(const char *text);

/* Reads from an opening quote of any kind to the one that ends the text or stands before one of
 * `closers`, which are among "]", ";" and "#". So a stray quote within is kept. An editor may have
 * wrapped the value, but it does not run on into a line that begins with "[". Leaves `cursor` at
 * the closer. */
bool read_quoted(const char **cursor, const char *closers, Text *value);
