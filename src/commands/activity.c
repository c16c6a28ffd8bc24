#include "commands/activity.h"

#include <stdlib.h>

#include "base/suspend.h"
#include "commands/commands.h"

Command line_command(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Command command = {format_string_v(format, arguments), NO_MOVE};
    va_end(arguments);
    return command;
}

/* A result is counted before it is shown, so that the score of a series includes it. */
static void show_events(Activity *activity, Presenter *presenter)
{
    progress_note_session(activity->front_end->progress, activity->session);
    for (Event event; events_take(&activity->session->events, &event); free(event.text))
        presenter->kind->show(presenter, &event);
}

static void execute(Activity *activity, Command command)
{
    Problem problem;
    if (command.line && !execute_line(activity, command.line, &problem))
        session_say(activity->session, EVENT_REFUSAL, "%s", problem.text);
    else if (command.move != NO_MOVE)
        activity->kind->take_move(activity, command.move);
    free(command.line);
}

static void take_command(Activity *activity, Presenter *presenter, Wakeup wakeup)
{
    Session *session = activity->session;
    Command command = presenter->kind->await(presenter, wakeup);
    session_tick(session, clock_awake());
    session_hold_clock(session);
    /* A move that was picked as the time ran out comes too late. */
    if (session->events.count > 0)
        command.move = NO_MOVE;
    show_events(activity, presenter);
    execute(activity, command);
    show_events(activity, presenter);
}

void activity_run(Activity *activity)
{
    FrontEnd *front_end = activity->front_end;
    Presenter *presenter = front_end->kind->present(front_end, activity);
    show_events(activity, presenter);
    while (!activity->is_left && !*front_end->has_ended) {
        Wakeup wakeup =
            activity->kind->advance(activity, clock_awake(), presenter->kind->is_ready(presenter));
        show_events(activity, presenter);
        take_command(activity, presenter, wakeup);
    }
    if (!activity->borrows_session)
        session_close(activity->session);
    show_events(activity, presenter);
    presenter->kind->close(presenter);
}

Sheet activity_sheet(const Activity *activity)
{
    Sheet sheet = {.pointed = NO_CELL, .advice = NO_MOVE};
    activity->kind->describe(activity, &sheet);
    return sheet;
}
