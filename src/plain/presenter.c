#include "plain/presenter.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "model/view.h"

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
    if (event->kind == EVENT_MESSAGE || event->kind == EVENT_NUDGE || event->kind == EVENT_ADVICE ||
        event->kind == EVENT_CHAT)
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

void say_moves_since(const History *history, int first)
{
    for (int i = first; i < history_length(history); i++) {
        const Ply *ply = history_ply(history, i);
        Text words = {0};
        history_rules(history)->game->view->narrate(history_rules(history), &ply->position,
                                                    ply->move, &words);
        /* TRANSLATORS: A colour, a move in notation, and the same move as a sentence. */
        say(_("%s plays %s. %s"), seat_name(history_rules(history), ply->position.mover),
            recorded_move_name(history, i, MOVE_IN_FULL).text, text_string(&words));
        text_free(&words);
    }
}
