/* A game's graph and turning points, with the better move on the board. */
#include "tui/learn/review_screen.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/threads.h"
#include "learn/commentary.h"
#include "learn/graph.h"
#include "learn/turning_points.h"
#include "tui/dialog.h"
#include "tui/prompt.h"
#include "tui/screens.h"
#include "tui/stage.h"

enum { PROGRESS_TIME = 60, PANEL_WIDTH = 48 };

static void *examine(void *review)
{
    thread_give_way();
    while (review_step(review))
        continue;
    return NULL;
}

/* False if the player cancels it. */
static bool wait_for_review(Ui *ui, Review *review)
{
    pthread_t thread;
    bool has_thread = thread_start(&thread, examine, review);
    bool is_wanted = true;
    while (is_wanted && review_percent(review) < 100) {
        if (!has_thread)
            review_step(review);
        review_paint_waiting(ui, review_percent(review));
        is_wanted = !is_leaving(
            ui_wait(ui, (Wait){.patience = has_thread ? PROGRESS_TIME : 0, .descriptor = -1}));
    }
    review_cancel(review);
    if (has_thread)
        pthread_join(thread, NULL);
    return is_wanted;
}

static void seek(ReviewScreen *screen, int length)
{
    int before = screen->shown.length;
    history_seek(&screen->shown, clamp_int(length, 0, screen->review.history.length));
    stage_follow(&screen->stage, screen->ui, screen->shown.length == before + 1 ? before : -1);
    if (finding_of(screen)->fault != FAULT_NONE) {
        screen->stage.pane.advice = finding_of(screen)->best;
        screen->stage.pane.in_focus = move_to(finding_of(screen)->best);
    }
}

static void try_it(ReviewScreen *screen)
{
    Bout bout;
    if (review_begin_sequel(&screen->review, screen->shown.length, screen->record, &bout,
                            screen->ui->settings))
        game_screen(screen->ui, &bout);
}

static void seek_mistake(ReviewScreen *screen, int step)
{
    int index = review_next_turning_point(&screen->review, screen->shown.length, step);
    if (index >= 0)
        seek(screen, index);
}

static void grant(ReviewScreen *screen, Wish wish, int number)
{
    if (wish == WISH_NEXT || wish == WISH_BACK)
        seek(screen, screen->shown.length + (wish == WISH_NEXT ? 1 : -1));
    else if (wish == WISH_GOTO)
        seek(screen, number);
    else if (wish == WISH_MISTAKE)
        seek_mistake(screen, 1);
    else if (wish == WISH_TRY)
        try_it(screen);
    grant_page(screen->ui, wish, IN_REVIEW, &screen->shown);
    screen->is_left |= wish == WISH_MENU;
    screen->ui->is_quitting |= wish == WISH_QUIT;
}

static void handle_key(ReviewScreen *screen, int key)
{
    if (key == PRESS_LEFT || key == PRESS_PAGE_UP)
        grant(screen, WISH_BACK, 0);
    else if (key == PRESS_RIGHT || key == PRESS_PAGE_DOWN || key == ' ')
        grant(screen, WISH_NEXT, 0);
    else if (key == PRESS_UP || key == PRESS_DOWN)
        seek_mistake(screen, key == PRESS_DOWN ? 1 : -1);
    else if (key == PRESS_HOME || key == PRESS_END)
        seek(screen, key == PRESS_HOME ? 0 : screen->review.history.length);
    else if (key >= PRESS_ITEM)
        seek(screen, key - PRESS_ITEM);
    else if (key == PRESS_F4 || key == PRESS_F5)
        grant(screen, key == PRESS_F4 ? WISH_TRY : WISH_RULES, 0);
    else if (key == '?' || key == PRESS_F1 || key == PRESS_ESCAPE)
        grant(screen, key == PRESS_ESCAPE ? WISH_MENU : WISH_HELP, 0);
}

static void handle(ReviewScreen *screen, Event event)
{
    bool is_arrow = event.kind == EVENT_KEY && event.key >= PRESS_UP && event.key <= PRESS_LEFT;
    Input input = is_arrow && !prompt_is_busy() ? (Input){.kind = INPUT_EVENT, .event = event}
                                                : stage_handle(&screen->stage, screen->ui, event);
    bool points = event.kind == EVENT_CLICK || event.kind == EVENT_DRAG;
    if (input.kind == INPUT_LINE) {
        int number = 0;
        Wish wish = wish_of(input.line, &number);
        if (wish == WISH_NONE)
            stage_say(&screen->stage, COLOUR_ERROR, refusal_in_review(input.line).text);
        else
            grant(screen, wish, number);
        free(input.line);
    } else if (input.kind == INPUT_EVENT && input.event.kind == EVENT_KEY) {
        handle_key(screen, input.event.key);
    } else if (input.kind == INPUT_EVENT && event.kind == EVENT_WHEEL) {
        seek(screen, screen->shown.length + event.steps);
    } else if (points && rect_contains(screen->graph, event.x, event.y)) {
        seek(screen, graph_length_at(screen->graph, &screen->review, event.x));
    }
}

void review_screen(Ui *ui, const Record *record)
{
    if (record->history.recorded == 0) {
        dialog_tell(ui, _("There are no moves to review"));
        return;
    }
    ReviewScreen screen = {.ui = ui, .record = record, .seat = reviewed_seat(record)};
    review_start(&screen.review, &record->history);
    if (wait_for_review(ui, &screen.review)) {
        screen.shown = history_copy(&screen.review.history);
        screen.stage = stage_new();
        screen.stage.history = &screen.shown;
        screen.stage.panel_width = PANEL_WIDTH;
        seek(&screen, review_first_of_note(&screen.review, screen.seat));
        while (!screen.is_left && !ui->is_quitting) {
            review_paint(&screen);
            handle(&screen, ui_wait(ui, stage_wait(&screen.stage)));
        }
        stage_free(&screen.stage);
        history_free(&screen.shown);
    }
    review_free(&screen.review);
}
