/* One lesson or puzzle after another, on the real board. */
#include "tui/learn/exercise_screen.h"

#include <stdlib.h>

#include "learn/feedback.h"

/* How long a position stays before a reply, the next move of an answer, or a taking back. */
enum { REPLY_DELAY = 300, SHOWING_DELAY = 700, WRONG_DELAY = 900 };
enum { SCROLL_LINES = 6 };

static void follow(ExerciseScreen *screen, int first)
{
    stage_follow(&screen->stage, screen->ui, first);
    screen->still_since = clock_now();
    screen->scroll = 0;
}

static void play(ExerciseScreen *screen, const MoveList *turn, bool animates)
{
    int first = attempt_of(screen)->record.history.length;
    study_play_turn(screen->study, turn);
    follow(screen, animates ? first : -1);
}

/* Does what is due without the learner. Returns the time until more is, or -1 if nothing will be.
 */
static Milliseconds advance(ExerciseScreen *screen)
{
    Attempt *attempt = attempt_of(screen);
    Move move = attempt_own_move(attempt);
    if (move == NO_MOVE && attempt->phase != PHASE_WRONG)
        return -1;
    if (pane_is_moving(&screen->stage.pane, attempt_history(attempt)))
        screen->still_since = clock_now();
    Milliseconds delay = attempt->is_showing ? SHOWING_DELAY : REPLY_DELAY;
    Milliseconds left = screen->still_since + (move == NO_MOVE ? WRONG_DELAY : delay) - clock_now();
    if (left > 0)
        return left;
    int first = attempt_history(attempt)->length;
    if (move == NO_MOVE)
        attempt_take_back(attempt);
    else
        study_play(screen->study, move);
    follow(screen, move == NO_MOVE ? -1 : first);
    return 0;
}

static void go(ExerciseScreen *screen, int index)
{
    Problem problem;
    if (!study_go(screen->study, index, &problem)) {
        stage_say(&screen->stage, COLOUR_ERROR, problem.text);
        return;
    }
    screen->stage.pane = pane_new();
    follow(screen, -1);
}

static void grant(ExerciseScreen *screen, Wish wish, int number)
{
    Study *study = screen->study;
    if (wish == WISH_HINT) {
        feedback_hint(&study->attempt);
    } else if (wish == WISH_ANSWER || wish == WISH_AGAIN) {
        (wish == WISH_ANSWER ? attempt_show_answer : attempt_restart)(&study->attempt);
        follow(screen, -1);
    } else if (wish == WISH_NEXT && study->index + 1 == study->course.count) {
        screen->is_left = screen->is_finished = true;
    } else if (wish == WISH_NEXT || wish == WISH_BACK) {
        go(screen, max_int(0, study->index + (wish == WISH_NEXT ? 1 : -1)));
    } else if (wish == WISH_GOTO) {
        go(screen, number - 1);
    } else {
        grant_page(screen->ui, wish, IN_STUDY, attempt_history(&study->attempt));
        screen->is_left |= wish == WISH_MENU || wish == WISH_LIST;
        screen->ui->is_quitting |= wish == WISH_QUIT;
    }
}

static void obey(ExerciseScreen *screen, const char *line)
{
    int number = 0;
    Wish wish = wish_of(line, &number);
    MoveList turn;
    Problem problem;
    if (wish != WISH_NONE)
        grant(screen, wish, number);
    else if (study_read_turn(screen->study, line, &turn, &problem))
        play(screen, &turn, true);
    else
        stage_refuse_line(&screen->stage, line, problem.text);
}

static Wish wish_for_key(int key)
{
    switch (key) {
    case '?':
    case PRESS_F1:
        return WISH_HELP;
    case PRESS_F3:
        return WISH_ANSWER;
    case PRESS_F4:
        return WISH_HINT;
    case PRESS_F5:
        return WISH_RULES;
    case PRESS_PAGE_DOWN:
        return WISH_NEXT;
    case PRESS_PAGE_UP:
        return WISH_BACK;
    case PRESS_ESCAPE:
        return WISH_MENU;
    default:
        return key >= PRESS_SCREEN && key < press_for(WISH_NONE) ? (Wish)(key - PRESS_SCREEN)
                                                                 : WISH_NONE;
    }
}

static void handle(ExerciseScreen *screen, Event event)
{
    Input input = stage_handle(&screen->stage, screen->ui, event);
    if (input.kind == INPUT_MOVE) {
        play(screen, &(MoveList){{input.move}, 1}, !input.was_dragged);
    } else if (input.kind == INPUT_LINE) {
        obey(screen, input.line);
        free(input.line);
    } else if (input.kind == INPUT_EVENT && event.kind == EVENT_WHEEL) {
        screen->scroll += event.steps;
    } else if (input.kind == INPUT_EVENT && is_key(event, ' ')) {
        screen->scroll = screen->has_more ? screen->scroll + SCROLL_LINES : 0;
    } else if (input.kind == INPUT_EVENT && input.event.kind == EVENT_KEY) {
        grant(screen, wish_for_key(input.event.key), 0);
    }
}

/* A learner who acts has no wish to wait. */
static void hurry(ExerciseScreen *screen)
{
    study_catch_up(screen->study);
    follow(screen, -1);
    screen->stage.takes_moves = attempt_of(screen)->phase == PHASE_WORKING;
}

bool exercise_screen(Ui *ui, Study *study)
{
    ExerciseScreen screen = {.ui = ui, .study = study, .stage = stage_new()};
    screen.stage.history = attempt_history(&study->attempt);
    screen.stage.panel_width = PANEL_WIDTH;
    follow(&screen, -1);
    while (!screen.is_left && !ui->is_quitting) {
        Milliseconds due = advance(&screen);
        stage_pass_on(&screen.stage, &ui->notice);
        stage_pass_on(&screen.stage, &study->warning);
        exercise_paint(&screen, due < 0 && study->attempt.phase == PHASE_WORKING);
        Wait wait = stage_wait(&screen.stage);
        wait_at_most(&wait, due);
        Event event = ui_wait(ui, wait);
        if (due >= 0 &&
            (event.kind == EVENT_KEY || event.kind == EVENT_CLICK || event.kind == EVENT_PASTE))
            hurry(&screen);
        handle(&screen, event);
    }
    stage_free(&screen.stage);
    return screen.is_finished;
}
