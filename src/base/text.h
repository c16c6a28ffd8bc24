/* A UTF-8 string that grows. `Text text = {0}` is empty and ready. */
#pragma once

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include "base/macros.h"

typedef struct {
    char *bytes;
    size_t length;
    size_t capacity;
} Text;

void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const char *bytes, size_t count);
void text_add_char(Text *text, uint32_t character);
void text_addf(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_addv(Text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Adds `separator` unless the text is still empty. */
void text_separate(Text *text, const char *separator);

/* Adds each line behind four spaces, so that in a document none of it is taken for markup. */
void text_add_indented(Text *text, const char *lines);

const char *text_string(const Text *text);
void text_truncate(Text *text, size_t length);
void text_free(Text *text);

/* Hands the string to the caller to free, and leaves the text empty. */
char *text_release(Text *text);

/* A formatted string for the caller to free. */
char *format_string(const char *format, ...) PRINTF_LIKE(1, 2);
char *format_string_v(const char *format, va_list arguments) PRINTF_LIKE(1, 0);

/* Formats into a fixed buffer, cutting what does not fit at a whole character. */
void format_into(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
void format_into_v(char *buffer, size_t size, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);
