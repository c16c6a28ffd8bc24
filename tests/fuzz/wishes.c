/* A line that names a game, and then lines typed in its lessons. */
#include "fuzz/fuzz.h"

#include "base/words.h"
#include "learn/feedback.h"
#include "learn/study.h"

enum { JUDGING_NODES = 200 };

static void obey(Study *study, const char *line)
{
    int number = 0;
    Wish wish = wish_of(line, &number);
    MoveList turn;
    Problem problem = {0};
    study->attempt.judge.limits.nodes = JUDGING_NODES;
    if (wish == WISH_GOTO || wish == WISH_NEXT)
        study_go(study, wish == WISH_GOTO ? number - 1 : study->index + 1, NULL);
    else if (wish == WISH_HINT)
        feedback_hint(&study->attempt);
    else if (wish == WISH_ANSWER)
        attempt_show_answer(&study->attempt);
    else if (wish != WISH_NONE)
        free(page_wished(wish, IN_STUDY, study->attempt.record.history));
    else if (study_read_turn(study, line, &turn, &problem))
        study_play_turn(study, &turn);
    else
        check_refusal(&problem);
    study_catch_up(study);
    problem = refusal_in_review(line);
    check_refusal(&problem);
}

void fuzz(char *text, Random *random)
{
    (void)random;
    leave_home();
    Options options;
    const Game *game = take_game(&text, &options);
    if (!game)
        return;
    Progress progress = {0};
    Study study;
    REQUIRE(study_open(&study, &progress, game, COURSE_LESSONS, NULL) && study_go(&study, 0, NULL));
    while (*text)
        obey(&study, next_line(&text));
    study_close(&study);
    progress_free(&progress);
}
