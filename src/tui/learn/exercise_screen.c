/* One lesson or puzzle after another, on the real board. */
#include "tui/learn/learn.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "draw/page.h"
#include "tui/reader.h"
#include "tui/stage.h"

/* How long a position stays before a reply, the next move of an answer, or a taking back. */
enum { REPLY_DELAY = 300, SHOWING_DELAY = 700, WRONG_DELAY = 900 };
enum { PANEL_WIDTH = 38, PAGE_LINES = 80, SCROLL_LINES = 6 };

typedef struct {
    Ui *ui;
    Study *study;
    Stage stage;
    Milliseconds still_since; /* when the last animation ended */
    int scroll;               /* of the panel */
    bool has_more;            /* the panel has lines below those in sight */
    bool is_left;
    bool is_finished;
} ExerciseScreen;

static int press_for(Wish wish)
{
    return PRESS_SCREEN + (int)wish;
}

static Attempt *attempt_of(const ExerciseScreen *screen)
{
    return &screen->study->attempt;
}

static void follow(ExerciseScreen *screen, int first)
{
    stage_follow(&screen->stage, screen->ui, first);
    screen->still_since = clock_now();
    screen->scroll = 0;
}

/* One pip for each exercise, or a gauge where they would not fit. */
static void paint_pips(Canvas *canvas, int y, const Study *study)
{
    const Course *course = &study->course;
    if (2 * course->count - 1 > canvas->width) {
        canvas_gauge(canvas, 0, y, canvas->width,
                     100 * progress_count_solved(study->progress, course) / course->count);
        return;
    }
    for (int i = 0; i < course->count; i++) {
        bool is_solved = progress_has_solved(study->progress, course, i);
        Colour ink = is_solved ? COLOUR_GOOD : COLOUR_FAINT;
        canvas_write(canvas, 2 * i, y, solved_sign(canvas, is_solved),
                     i == study->index ? bold(COLOUR_ACCENT) : inked(ink));
    }
}

/* Returns the line after the blank one that follows the prose. */
static int paint_paragraph(Canvas *page, int y, const char *prose, Style style)
{
    if (!*prose)
        return y;
    return y + 1 + paint_prose(page, (Rect){0, y, page->width, page->height}, prose, style);
}

static Colour reply_ink(const Attempt *attempt)
{
    return attempt->was_wrong ? COLOUR_ERROR : COLOUR_GOOD;
}

/* Returns the lines that it takes. */
static int paint_page(Canvas *page, const Study *study, bool has_idea)
{
    const Attempt *attempt = &study->attempt;
    Text text = {0};
    study_write_place(study, &text);
    canvas_write_within(page, 0, 0, page->width, text_string(&text), inked(COLOUR_FAINT));
    paint_pips(page, 1, study);
    int y =
        paint_paragraph(page, 3,
                        study->course.kind == COURSE_LESSONS ? attempt->exercise->title
                                                             : exercise_grade(attempt->exercise),
                        bold(COLOUR_ACCENT));
    text_truncate(&text, 0);
    attempt_write_idea(attempt, &text);
    if (has_idea)
        y = paint_paragraph(page, y, text_string(&text), inked(COLOUR_TEXT));
    y = paint_paragraph(page, y, text_string(&attempt->reply), inked(reply_ink(attempt)));
    text_truncate(&text, 0);
    if (attempt->is_showing)
        attempt_write_answer(attempt, &text);
    y = paint_paragraph(page, y, text_string(&text), inked(COLOUR_TEXT));
    text_free(&text);
    BoardView *view = view_of(attempt->record.rules, history_position(&attempt->record.history));
    if (study->course.kind == COURSE_PUZZLES)
        y = paint_paragraph(page, y, view->fact, inked(COLOUR_FAINT));
    free(view);
    return y - 1;
}

/* Where there is no room for both, the reply takes the place of the idea. */
static void paint_panel(ExerciseScreen *screen, Rect panel)
{
    Canvas *canvas = &screen->ui->canvas;
    Canvas page = canvas_new(panel.width, 0, canvas->medium);
    const Attempt *attempt = attempt_of(screen);
    bool has_idea = (attempt->reply.length == 0 && !attempt->is_showing) ||
                    paint_page(&page, screen->study, true) <= panel.height;
    canvas_free(&page);
    page = canvas_new(panel.width, PAGE_LINES, canvas->medium);
    int hidden = paint_page(&page, screen->study, has_idea) - panel.height;
    screen->scroll = clamp_int(screen->scroll, 0, max_int(0, hidden + (hidden > 0)));
    screen->has_more = screen->scroll <= hidden && hidden > 0;
    panel.height -= screen->has_more;
    canvas_copy(canvas, panel, &page, screen->scroll);
    if (screen->has_more)
        canvas_write(canvas, panel.x, panel.y + panel.height, canvas_pick(canvas, "▼", "v"),
                     bold(COLOUR_ACCENT));
    canvas_free(&page);
}

static void set_buttons(ExerciseScreen *screen)
{
    const Attempt *attempt = attempt_of(screen);
    Action next = {NULL, _("Next"), press_for(WISH_NEXT)};
    Action again = {NULL, _("Try again"), press_for(WISH_AGAIN)};
    Action *buttons = screen->stage.buttons;
    buttons[0] = buttons[1] = buttons[2] = (Action){0};
    if (attempt->phase == PHASE_SOLVED) {
        buttons[attempt->is_showing] = next;
        buttons[!attempt->is_showing] = again;
    } else if (screen->stage.takes_moves) {
        buttons[0] = (Action){NULL, _("Hint"), press_for(WISH_HINT)};
        buttons[1] = (Action){NULL, _("Answer"), press_for(WISH_ANSWER)};
    }
}

static void paint_hints(const ExerciseScreen *screen)
{
    Action hints[9];
    Action *hint = hints;
    if (screen->has_more)
        *hint++ = (Action){_("Space"), _("More"), ' '};
    *hint++ = (Action){"?", _("Help"), PRESS_F1};
    *hint++ = (Action){"F3", _("Answer"), PRESS_F3};
    *hint++ = (Action){"F4", _("Hint"), PRESS_F4};
    *hint++ = (Action){"F5", _("Rules"), PRESS_F5};
    *hint++ = (Action){"PgDn", _("Next"), PRESS_PAGE_DOWN};
    *hint++ = (Action){"PgUp", _("Earlier"), PRESS_PAGE_UP};
    *hint++ = hint_back();
    *hint = (Action){0};
    ui_hints(screen->ui, hints);
}

static Colour write_status(const Attempt *attempt, Text *text)
{
    if (attempt->phase == PHASE_SOLVED) {
        text_add(text, attempt->is_showing ? _("That is the answer. Now try it yourself.")
                                           : _("Solved! Press Enter for the next one."));
        return attempt->is_showing ? COLOUR_TEXT : COLOUR_GOOD;
    }
    Text task = {0};
    attempt_write_task(attempt, &task);
    text_add_without_markup(text, text_string(&task));
    text_free(&task);
    return COLOUR_ACCENT;
}

static void paint(ExerciseScreen *screen, bool takes_moves)
{
    Stage *stage = &screen->stage;
    const Attempt *attempt = attempt_of(screen);
    if (stage->takes_moves != takes_moves)
        stage->focus = -1;
    stage->takes_moves = takes_moves;
    stage->pane.pointed = attempt_marks(attempt);
    set_buttons(screen);
    ui_begin(screen->ui);
    Text status = {0};
    Colour ink = write_status(attempt, &status);
    paint_panel(screen, stage_paint(stage, screen->ui, text_string(&status), ink));
    paint_hints(screen);
    text_free(&status);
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
    if (pane_is_moving(&screen->stage.pane, &attempt->record.history))
        screen->still_since = clock_now();
    Milliseconds delay = attempt->is_showing ? SHOWING_DELAY : REPLY_DELAY;
    Milliseconds left = screen->still_since + (move == NO_MOVE ? WRONG_DELAY : delay) - clock_now();
    if (left > 0)
        return left;
    int first = attempt->record.history.length;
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

static void show_help(Ui *ui)
{
    Text text = {0};
    write_study_help(&text);
    read_markdown(ui, text_string(&text));
    text_free(&text);
}

static void grant(ExerciseScreen *screen, Wish wish, int number)
{
    Study *study = screen->study;
    if (wish == WISH_HINT) {
        attempt_give_hint(&study->attempt);
    } else if (wish == WISH_ANSWER || wish == WISH_AGAIN) {
        (wish == WISH_ANSWER ? attempt_show_answer : attempt_restart)(&study->attempt);
        follow(screen, -1);
    } else if (wish == WISH_NEXT && study->index + 1 == study->course.count) {
        screen->is_left = screen->is_finished = true;
    } else if (wish == WISH_NEXT || wish == WISH_BACK) {
        go(screen, max_int(0, study->index + (wish == WISH_NEXT ? 1 : -1)));
    } else if (wish == WISH_GOTO) {
        go(screen, number - 1);
    } else if (wish == WISH_HELP) {
        show_help(screen->ui);
    } else {
        grant_page(screen->ui, wish, &study->attempt.record.history);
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
    screen.stage.history = &study->attempt.record.history;
    screen.stage.panel_width = PANEL_WIDTH;
    follow(&screen, -1);
    while (!screen.is_left && !ui->is_quitting) {
        Milliseconds due = advance(&screen);
        stage_pass_on(&screen.stage, &ui->notice);
        stage_pass_on(&screen.stage, &study->warning);
        paint(&screen, due < 0 && study->attempt.phase == PHASE_WORKING);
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
