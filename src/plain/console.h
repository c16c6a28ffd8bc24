/* Lines in and lines out, with no cursor movement. */
#pragma once

#include "base/clock.h"
#include "base/line_reader.h"
#include "base/text.h"
#include "commands/front_end.h"
#include "draw/printer.h"

typedef struct {
    FrontEnd front_end;
    Settings *settings;
    Progress progress;
    Printer printer;
    LineReader *input;
    bool is_prompting; /* the cursor stands after a prompt */
    bool has_ended;    /* the input has, or the player has quit */
} Console;

void console_open(Console *console, Settings *settings, const FrontEndKind *kind);
void console_close(Console *console);

/* Prints a line. Errors go to standard error. */
void say(const char *format, ...) PRINTF_LIKE(1, 2);
void complain(const char *text);

/* Prints a document of draw/document.h that has no diagrams. */
void say_page(const Console *console, const char *markdown);

/* Waits no longer than `wakeup` says. Returns a line for the caller to free, or NULL, which leaves
 * the prompt standing unless `has_ended` is set. */
char *console_await(Console *console, const char *prompt, Wakeup wakeup);

/* Waits for ever. NULL once `has_ended` is set. */
char *console_read(Console *console, const char *prompt);

/* Waits as `wakeup` says, and reads nothing. */
void console_sleep(Console *console, Wakeup wakeup);

/* Ends the line of a prompt that is still standing, so that something else can be printed. */
void console_break(Console *console);
