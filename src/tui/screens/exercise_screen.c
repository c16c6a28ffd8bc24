/* One lesson or puzzle after another, on the real board. */
#include "tui/screens/exercise_screen.h"

#include <stdlib.h>

#include "learn/feedback.h"

/* How long a position stays before a reply, the next move of an answer, or a taking back. */
enum { REPLY_DELAY = 300, SHOWING_DELAY = 700, WRONG_DELAY = 900 };
enum { SCROLL_LINES = 6 };

static void follow(ExerciseScreen *screen, int first)
{
    board_screen_follow(&screen->board_screen, screen->ui, first);
    screen->still_since = clock_now();
    screen->scroll = 0;
}

static void play(ExerciseScreen *screen, const MoveList *turn, bool animates)
{
    int first = history_length(attempt_of(screen)->record.history);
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
    if (board_widget_is_moving(&screen->board_screen.board, attempt_history(attempt)))
        screen->still_since = clock_now();
    Milliseconds delay = attempt->is_showing ? SHOWING_DELAY : REPLY_DELAY;
    Milliseconds left = screen->still_since + (move == NO_MOVE ? WRONG_DELAY : delay) - clock_now();
    if (left > 0)
        return left;
    int first = history_length(attempt_history(attempt));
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
        board_screen_say(&screen->board_screen, COLOUR_ERROR, problem.text);
        return;
    }
    screen->board_screen.history = attempt_history(attempt_of(screen));
    screen->board_screen.board = board_widget_new();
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
        board_screen_refuse_line(&screen->board_screen, line, problem.text);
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

static void handle(ExerciseScreen *screen, InputEvent event)
{
    BoardInput input = board_screen_handle(&screen->board_screen, screen->ui, event);
    if (input.kind == BOARD_INPUT_MOVE) {
        play(screen, &(MoveList){{input.move}, 1}, !input.was_dragged);
    } else if (input.kind == BOARD_INPUT_LINE) {
        obey(screen, input.line);
        free(input.line);
    } else if (input.kind == BOARD_INPUT_EVENT && event.kind == INPUT_WHEEL) {
        screen->scroll += event.steps;
    } else if (input.kind == BOARD_INPUT_EVENT && is_key(event, ' ')) {
        screen->scroll = screen->has_more ? screen->scroll + SCROLL_LINES : 0;
    } else if (input.kind == BOARD_INPUT_EVENT && input.event.kind == INPUT_KEY) {
        grant(screen, wish_for_key(input.event.key), 0);
    }
}

/* A learner who acts has no wish to wait. */
static void hurry(ExerciseScreen *screen)
{
    study_catch_up(screen->study);
    follow(screen, -1);
    screen->board_screen.takes_moves = attempt_of(screen)->phase == PHASE_WORKING;
}

bool exercise_screen(Ui *ui, Study *study)
{
    ExerciseScreen screen = {.ui = ui, .study = study, .board_screen = board_screen_new()};
    screen.board_screen.history = attempt_history(&study->attempt);
    screen.board_screen.panel_width = PANEL_WIDTH;
    follow(&screen, -1);
    while (!screen.is_left && !ui->is_quitting) {
        Milliseconds due = advance(&screen);
        board_screen_pass_on(&screen.board_screen, &ui->notice);
        board_screen_pass_on(&screen.board_screen, &study->warning);
        exercise_paint(&screen, due < 0 && study->attempt.phase == PHASE_WORKING);
        Wait wait = board_screen_wait(&screen.board_screen);
        wait_at_most(&wait, due);
        InputEvent event = ui_wait(ui, wait);
        if (due >= 0 &&
            (event.kind == INPUT_KEY || event.kind == INPUT_CLICK || event.kind == INPUT_PASTE))
            hurry(&screen);
        handle(&screen, event);
    }
    board_screen_free(&screen.board_screen);
    return screen.is_finished;
}
