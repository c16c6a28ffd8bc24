/* Lines in and lines out, with no cursor movement. */
#pragma once

#include "base/clock.h"
#include "base/line_reader.h"
#include "base/text.h"
#include "draw/printer.h"
#include "learn/progress.h"

typedef struct {
    Settings *settings;
    Progress progress;
    Printer printer;
    LineReader *input;
    bool is_interactive; /* a person is typing, not a pipe */
    bool has_ended;      /* the input has, or the player has quit */
} Console;

Console console_open(Settings *settings);
void console_close(Console *console);

/* Prints a line. Errors go to standard error. */
void say(const char *format, ...) PRINTF_LIKE(1, 2);
void complain(const char *text);

/* Prints a document of draw/document.h that has no diagrams. */
void say_page(const Console *console, const char *markdown);

/* Waits up to `patience`, or for ever if that is negative. Returns a line for the caller to free,
 * or NULL: when the time is up, or when `has_ended` is set. */
char *console_read(Console *console, const char *prompt, Milliseconds patience);

bool console_confirm(Console *console, const char *question);
