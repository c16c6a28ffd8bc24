/* A game's graph and turning points, with the better move on the board. */
#include "tui/screens/review_screen.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/threads.h"
#include "learn/commentary.h"
#include "learn/graph.h"
#include "learn/turning_points.h"
#include "tui/screens/board_screen.h"
#include "tui/screens/screens.h"
#include "tui/widgets/dialog.h"
#include "tui/widgets/prompt.h"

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
    int before = history_length(screen->shown);
    history_seek(screen->shown, clamp_int(length, 0, history_length(screen->review.history)));
    board_screen_follow(&screen->board_screen, screen->ui,
                        history_length(screen->shown) == before + 1 ? before : -1);
    if (finding_of(screen)->fault != FAULT_NONE) {
        screen->board_screen.board.advice = finding_of(screen)->best;
        screen->board_screen.board.in_focus = move_to(finding_of(screen)->best);
    }
}

static void try_it(ReviewScreen *screen)
{
    Session session;
    if (review_begin_sequel(&screen->review, history_length(screen->shown), screen->record,
                            &session, screen->ui->settings))
        game_screen(screen->ui, &session);
}

static void seek_mistake(ReviewScreen *screen, int step)
{
    int index = review_next_turning_point(&screen->review, history_length(screen->shown), step);
    if (index >= 0)
        seek(screen, index);
}

static void grant(ReviewScreen *screen, Wish wish, int number)
{
    if (wish == WISH_NEXT || wish == WISH_BACK)
        seek(screen, history_length(screen->shown) + (wish == WISH_NEXT ? 1 : -1));
    else if (wish == WISH_GOTO)
        seek(screen, number);
    else if (wish == WISH_MISTAKE)
        seek_mistake(screen, 1);
    else if (wish == WISH_TRY)
        try_it(screen);
    grant_page(screen->ui, wish, IN_REVIEW, screen->shown);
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
        seek(screen, key == PRESS_HOME ? 0 : history_length(screen->review.history));
    else if (key >= PRESS_ITEM)
        seek(screen, key - PRESS_ITEM);
    else if (key == PRESS_F4 || key == PRESS_F5)
        grant(screen, key == PRESS_F4 ? WISH_TRY : WISH_RULES, 0);
    else if (key == '?' || key == PRESS_F1 || key == PRESS_ESCAPE)
        grant(screen, key == PRESS_ESCAPE ? WISH_MENU : WISH_HELP, 0);
}

static void handle(ReviewScreen *screen, InputEvent event)
{
    bool is_arrow = event.kind == INPUT_KEY && event.key >= PRESS_UP && event.key <= PRESS_LEFT;
    BoardInput input = is_arrow && !prompt_is_busy()
                           ? (BoardInput){.kind = BOARD_INPUT_EVENT, .event = event}
                           : board_screen_handle(&screen->board_screen, screen->ui, event);
    bool points = event.kind == INPUT_CLICK || event.kind == INPUT_DRAG;
    if (input.kind == BOARD_INPUT_LINE) {
        int number = 0;
        Wish wish = wish_of(input.line, &number);
        if (wish == WISH_NONE)
            board_screen_say(&screen->board_screen, COLOUR_ERROR,
                             refusal_in_review(input.line).text);
        else
            grant(screen, wish, number);
        free(input.line);
    } else if (input.kind == BOARD_INPUT_EVENT && input.event.kind == INPUT_KEY) {
        handle_key(screen, input.event.key);
    } else if (input.kind == BOARD_INPUT_EVENT && event.kind == INPUT_WHEEL) {
        seek(screen, history_length(screen->shown) + event.steps);
    } else if (points && rect_contains(screen->graph, event.x, event.y)) {
        seek(screen, graph_length_at(screen->graph, &screen->review, event.x));
    }
}

void review_screen(Ui *ui, const Record *record)
{
    if (history_recorded(record->history) == 0) {
        dialog_tell(ui, _("There are no moves to review"));
        return;
    }
    ReviewScreen screen = {.ui = ui, .record = record, .seat = reviewed_seat(record)};
    review_start(&screen.review, record->history);
    if (wait_for_review(ui, &screen.review)) {
        screen.shown = history_copy(screen.review.history);
        screen.board_screen = board_screen_new();
        screen.board_screen.history = screen.shown;
        screen.board_screen.panel_width = PANEL_WIDTH;
        seek(&screen, review_first_of_note(&screen.review, screen.seat));
        while (!screen.is_left && !ui->is_quitting) {
            review_paint(&screen);
            handle(&screen, ui_wait(ui, board_screen_wait(&screen.board_screen)));
        }
        board_screen_free(&screen.board_screen);
        history_free(screen.shown);
    }
    review_free(&screen.review);
}
