#include "plain/console.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/files.h"
#include "base/i18n.h"
#include "base/typed.h"
#include "base/unicode.h"
#include "draw/page.h"

Console console_open(Settings *settings)
{
    Console console = {.settings = settings,
                       .printer = printer_for_output(settings),
                       .is_interactive = isatty(STDIN_FILENO)};
    Problem problem;
    if (!progress_load(&console.progress, &problem))
        complain(problem.text);
    return console;
}

void console_close(Console *console)
{
    text_free(&console->pending);
    progress_free(&console->progress);
}

void say(const char *format, ...)
{
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_addv(&text, format, arguments);
    va_end(arguments);
    print_textf(stdout, "%s\n", text_string(&text));
    text_free(&text);
}

void complain(const char *text)
{
    fflush(stdout);
    print_textf(stderr, "%s\n", text);
}

void say_page(const Console *console, const char *markdown)
{
    Canvas page;
    if (page_of_markdown(markdown, PRINTED_COLUMNS, console->printer.medium, &page)) {
        print_canvas(&console->printer, &page);
        canvas_free(&page);
    }
}

/* Takes `length` bytes and the line end after them from the pending input. NULL if it is refused.
 */
static char *take_line(Console *console, size_t length)
{
    Text *pending = &console->pending;
    Text line = {0};
    Problem problem;
    bool is_whole = length < pending->length || console->has_ended;
    bool is_valid = length <= MAX_LINE_BYTES
                        ? decode_text(pending->bytes, length, &line, &problem)
                        : refuse(&problem, _("The line is longer than the limit of 64 KiB"));
    if (!is_valid && !console->is_skipping)
        complain(problem.text);
    is_valid &= !console->is_skipping;
    console->is_skipping = !is_whole;

    size_t taken = length + (length < pending->length);
    memmove(pending->bytes, pending->bytes + taken, pending->length - taken);
    text_truncate(pending, pending->length - taken);
    text_truncate(&line, strcspn(text_string(&line), "\n"));
    if (is_valid)
        return text_release(&line);
    text_free(&line);
    return NULL;
}

/* False if nothing came in time. */
static bool read_more(Console *console, Milliseconds patience)
{
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&input, 1, patience < 0 ? -1 : (int)patience) == 0)
        return false;
    char block[BUFSIZ];
    ssize_t count = read(STDIN_FILENO, block, sizeof block);
    if (count > 0)
        text_add_bytes(&console->pending, block, count);
    else if (count == 0 || (errno != EINTR && errno != EAGAIN))
        console->has_ended = true;
    return true;
}

static char *next_line(Console *console, Milliseconds patience)
{
    const Text *pending = &console->pending;
    for (;;) {
        const char *end = memchr(text_string(pending), '\n', pending->length);
        if (end || pending->length > MAX_LINE_BYTES ||
            (console->has_ended && pending->length > 0)) {
            char *line = take_line(console, end ? (size_t)(end - pending->bytes) : pending->length);
            if (line) {
                /* The end is news only once every line before it has been obeyed. */
                console->has_ended = false;
                return line;
            }
        } else if (console->has_ended || !read_more(console, patience)) {
            return NULL;
        }
    }
}

char *console_read(Console *console, const char *prompt, Milliseconds patience)
{
    print_text(stdout, prompt);
    console->has_ended |= fflush(stdout) != 0;
    char *line = console->has_ended ? NULL : next_line(console, patience);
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
