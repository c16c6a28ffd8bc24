#include "plain/console.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/encoding.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "base/names.h"
#include "base/unicode.h"
#include "draw/page.h"

Console console_open(Settings *settings)
{
    Console console = {.settings = settings,
                       .printer = printer_for_output(settings),
                       .input = allocate(1, sizeof(LineReader)),
                       .is_interactive = isatty(STDIN_FILENO)};
    console.input->descriptor = STDIN_FILENO;
    Problem problem;
    if (!progress_load(&console.progress, &problem))
        complain(problem.text);
    return console;
}

void console_close(Console *console)
{
    free(console->input);
    progress_free(&console->progress);
}

void say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_textv(stdout, format, arguments);
    va_end(arguments);
    putchar('\n');
}

void complain(const char *text)
{
    fflush(stdout);
    print_textf(stderr, "%s\n", text);
}

void say_page(const Console *console, const char *markdown)
{
    Canvas page;
    if (page_of_markdown(markdown, PRINTED_COLUMNS, console->printer.caps, &page)) {
        print_canvas(&console->printer, &page);
        canvas_free(&page);
    }
}

/* NULL, after a complaint, if the line is not text. */
static char *decode_line(const char *bytes, size_t length)
{
    Text line = {0};
    Problem problem;
    if (!decode_text(bytes, length, &line, &problem)) {
        complain(problem.text);
        return NULL;
    }
    text_truncate(&line, strcspn(text_string(&line), "\n"));
    return text_release(&line);
}

static char *await_line(Console *console, Milliseconds patience)
{
    Milliseconds deadline = clock_now() + patience;
    char *line = NULL;
    for (int wait = patience < 0 ? WAIT_FOR_EVER : (int)patience; !line && !console->has_ended;) {
        char *bytes = NULL;
        LineStatus status = line_reader_next(console->input, wait, &bytes);
        if (status == LINE_READ)
            line = decode_line(bytes, console->input->length);
        else if (status == LINE_TOO_LONG)
            complain(_("The line is longer than the limit of 64 KiB"));
        console->has_ended = status == LINE_CLOSED;
        if (patience >= 0 && (wait = (int)(deadline - clock_now())) <= 0)
            break;
    }
    return line;
}

char *console_read(Console *console, const char *prompt, Milliseconds patience)
{
    print_text(stdout, prompt);
    console->has_ended |= fflush(stdout) != 0;
    char *line = await_line(console, patience);
    /* A terminal has shown what was typed; a transcript of a pipe should too. */
    if (*prompt && (!line || !console->is_interactive))
        say("%s", line ? line : "");
    return line;
}

bool console_confirm(Console *console, const char *question)
{
    say("%s", question);
    /* TRANSLATORS: The English words are always understood too. */
    char *answer = console_read(console, _("yes or no> "), -1);
    const char *const WORDS[] = {"yes", _("Yes")};
    bool agrees =
        answer && (find_name(answer, WORDS, 1) == 0 || find_name(answer, WORDS + 1, 1) == 0);
    free(answer);
    return agrees;
}
