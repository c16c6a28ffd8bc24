#include "plain/presenter.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "model/overlay_words.h"
#include "record/narration.h"

LinePresenter *line_presenter_new(size_t size, const PresenterKind *kind, Console *console,
                                  Activity *activity)
{
    LinePresenter *self = allocate(1, size);
    *self = (LinePresenter){{kind}, console, activity};
    return self;
}

void line_presenter_close(Presenter *presenter)
{
    free(presenter);
}

bool line_presenter_is_ready(Presenter *presenter)
{
    (void)presenter;
    return true;
}

static void show_help(const Console *console, const char *commands)
{
    char *page = format_string("%s\n%s", _("Type a move in the game's notation, or one of these."),
                               commands);
    say_page(console, page);
    free(page);
}

void show_common_event(const LinePresenter *self, const Event *event)
{
    Console *console = self->console;
    Problem problem;
    console_break(console);
    console->printer.caps.is_spoken = !console->settings->prints_boards;
    if (event->kind == EVENT_MESSAGE || event->kind == EVENT_NUDGE || event->kind == EVENT_ADVICE ||
        event->kind == EVENT_CHAT ||
        (event->kind == EVENT_LEGEND && console->settings->prints_boards))
        say("%s", event->text);
    else if (event->kind == EVENT_UNSAVED)
        print_text(stdout, event->text);
    else if (event->kind == EVENT_REFUSAL || event->kind == EVENT_WARNING)
        complain(event->text);
    else if (event->kind == EVENT_PAGE)
        say_page(console, event->text);
    else if (event->kind == EVENT_HELP)
        show_help(console, event->text);
    else if (event->kind == EVENT_RULES &&
             !print_rules(&console->printer, self->activity->session->record.rules->game, &problem))
        complain(problem.text);
}

void show_marked_board(const Console *console, const Session *session, Marks marks)
{
    const Rules *rules = session->record.rules;
    const Position *position = history_position(session->view.shown);
    Overlay overlay = {0};
    Text words = {0};
    if (session->shows_overlay && !position->over) {
        overlay = overlay_of(rules, position);
        marks.overlay = &overlay;
        write_overlay(rules, position, "\n", &words);
    }
    print_marked_board(&console->printer, session->view.shown, session->is_flipped, &marks);
    if (words.length > 0)
        say("%s", text_string(&words));
    text_free(&words);
    overlay_free(&overlay);
}

void say_moves_since(const History *history, int first)
{
    for (int i = first; i < history_length(history); i++) {
        Text words = {0};
        write_move_aloud(history, i, &words);
        say("%s", text_string(&words));
        text_free(&words);
    }
}
