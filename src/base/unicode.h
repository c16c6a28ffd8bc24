/* UTF-8 on its way to a terminal: measured in columns, and never able to act as a command. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "base/macros.h"

/* Reads one character and steps past it; 0 at the end. A broken sequence reads as U+FFFD. */
uint32_t next_char(const char **cursor);

/* `character` itself, or a harmless stand-in for one that would control the terminal. */
uint32_t harmless_char(uint32_t character);

int char_columns(uint32_t character);
int string_columns(const char *string);

/* The bytes of `string` that fill one line of `columns`, ending at a space where there is one, or
 * else after a slash or hyphen. `rest` is set to the start of the next line. */
size_t first_line(const char *string, int columns, const char **rest);

bool locale_is_utf8(void);

/* The nearest ASCII for `character`: the letter without its accent, or '?'. */
char ascii_for(uint32_t character);

/* Prints text of any origin, made harmless, and as ASCII unless the locale is UTF-8. */
void print_text(FILE *stream, const char *string);
void print_textf(FILE *stream, const char *format, ...) PRINTF_LIKE(2, 3);
void print_textv(FILE *stream, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
