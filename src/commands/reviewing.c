#include "commands/reviewing.h"

#include "base/i18n.h"
#include "base/threads.h"
#include "commands/handlers.h"
#include "commands/playing.h"
#include "learn/commentary.h"
#include "learn/turning_points.h"

enum { PROGRESS_TIME = 50 };

static void *examine(void *review)
{
    thread_give_way();
    while (review_step(review))
        continue;
    return NULL;
}

static void stop_examining(Reviewing *reviewing)
{
    review_cancel(&reviewing->review);
    if (reviewing->has_thread)
        pthread_join(reviewing->thread, NULL);
    reviewing->has_thread = false;
}

static Wakeup advance(Activity *activity, Milliseconds now, bool are_watching)
{
    (void)now;
    (void)are_watching;
    Reviewing *reviewing = (Reviewing *)activity;
    if (reviewing->is_examined)
        return wakeup_never();
    if (!reviewing->has_thread)
        review_step(&reviewing->review);
    session_emit(activity->session, EVENT_PROGRESS);
    if (review_percent(&reviewing->review) < 100)
        return (Wakeup){.patience = reviewing->has_thread ? PROGRESS_TIME : 0,
                        .descriptor = -1,
                        .is_busy = true};
    stop_examining(reviewing);
    reviewing->is_examined = true;
    session_emit(activity->session, EVENT_NEW_GAME);
    return wakeup_never();
}

static Reading take_line(Activity *activity, const char *line, Problem *problem)
{
    (void)activity;
    (void)line;
    problem_set(problem, _("To make moves of your own, type \"try\"."));
    return READ_UNKNOWN;
}

static const char *usual_command(const Activity *activity)
{
    (void)activity;
    return "mistake";
}

bool review_record(FrontEnd *front_end, const Record *record, Problem *problem)
{
    static const ActivityKind REVIEW = {
        .scope = IN_REVIEW,
        .help =
            N_("The graph shows one side's chances over the game: the higher, the better. A move "
               "that gave much away is marked `?!`, `?` or `??`, the worst last. A score of 100 "
               "is a small lead, and 1000 is all but a win."),
        .advance = advance,
        .take_line = take_line,
        .usual_command = usual_command};
    if (history_length(record->history) == 0)
        return refuse(problem, _("There are no moves to review"));
    Reviewing reviewing = {.original = record, .seat = reviewed_seat(record)};
    reviewing.activity =
        (Activity){.kind = &REVIEW, .front_end = front_end, .session = &reviewing.session};
    Record copy;
    record_start_from(&copy, record->history, history_length(record->history));
    session_begin_scratch(&reviewing.session, &copy);
    review_start(&reviewing.review, record->history);
    reviewing.has_thread = thread_start(&reviewing.thread, examine, &reviewing.review);
    activity_run(&reviewing.activity);
    stop_examining(&reviewing);
    review_free(&reviewing.review);
    session_end(&reviewing.session);
    return true;
}

bool execute_review(const Call *call)
{
    if (!is_help_allowed(call))
        return false;
    session_stop_thinking(call->session);
    return review_record(call->front_end, &call->session->record, call->problem) &&
           (*call->front_end->has_ended || execute_board(call));
}

bool execute_mistake(const Call *call)
{
    const Reviewing *reviewing = (const Reviewing *)call->activity;
    int index =
        review_next_turning_point(&reviewing->review, history_length(call->session->view.shown), 1);
    if (index < 0)
        return execute_list(call);
    session_look_after(call->session, index);
    return true;
}

bool execute_try(const Call *call)
{
    const Reviewing *reviewing = (const Reviewing *)call->activity;
    Session session;
    if (!review_begin_sequel(&reviewing->review, history_length(call->session->view.shown),
                             reviewing->original, &session, call->front_end->settings))
        return refuse(call->problem, _("The game is over"));
    play_session(call->front_end, &session);
    return true;
}
