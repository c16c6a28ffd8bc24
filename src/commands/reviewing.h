/* Going over a game, as an activity. Its session holds a copy of the main line. */
#pragma once

#include <pthread.h>

#include "commands/activity.h"
#include "learn/review.h"

typedef struct {
    Activity activity;
    Session session;
    const Record *original;
    Seat seat; /* from whose side the game is shown */
    Review review;
    bool is_examined; /* until then, only review_percent() may look at the review */
    bool has_thread;
    pthread_t thread;
} Reviewing;

/* False if there is nothing to review. */
bool review_record(FrontEnd *front_end, const Record *record, Problem *problem);

/* About the position that is shown, and the move that was played next. */
static inline const Finding *finding_shown(const Reviewing *reviewing)
{
    return &reviewing->review.findings[history_length(reviewing->session.view.shown)];
}
