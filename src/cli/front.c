#include "cli/front.h"

#include <unistd.h>

#include "base/unicode.h"
#include "plain/learn/learn.h"
#include "plain/plain.h"
#include "tui/tui.h"

static void run_plain(Settings *settings, Session *session, const Bookmark *bookmark)
{
    Console console = console_open(settings);
    if (session) {
        plain_play(&console, session);
        session_end(session);
    }
    if (bookmark)
        plain_study(&console, bookmark);
    if (!console.has_ended && !ferror(stdout))
        plain_menu(&console);
    console_close(&console);
}

void run_front_end(const Arguments *arguments, Settings *settings, Session *session,
                   const Bookmark *bookmark)
{
    if (!has_flag(arguments, FLAG_PLAIN) && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO)) {
        Problem problem;
        if (tui_run(settings, session, bookmark, &problem))
            return;
        print_textf(stderr, "%s: %s\n", PACKAGE, problem.text);
    }
    run_plain(settings, session, bookmark);
}
