/* A game's graph and turning points, with the better move on the board. */
#include "tui/learn/learn.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/threads.h"
#include "draw/page.h"
#include "learn/commentary.h"
#include "tui/dialog.h"
#include "tui/prompt.h"
#include "tui/reader.h"
#include "tui/screens.h"
#include "tui/stage.h"

enum { PROGRESS_TIME = 60, GAUGE_WIDTH = 44, PANEL_WIDTH = 48, STANDING_LINES = 3 };

typedef struct {
    Ui *ui;
    const Record *record;
    Review review;
    Seat seat;
    History shown; /* the commentary is on the move that was played next */
    Stage stage;
    Rect graph;
    bool is_left;
} ReviewScreen;

static void *examine(void *review)
{
    thread_give_way();
    while (review_step(review))
        continue;
    return NULL;
}

static void paint_waiting(Ui *ui, int percent)
{
    Canvas *canvas = ui_begin(ui);
    Rect box = rect_centred(ui_heading(ui, _("Review")), GAUGE_WIDTH, 4);
    char figure[16];
    format_into(figure, sizeof figure, "%d%%", percent);
    canvas_write_centred(canvas, (Rect){0, box.y, canvas->width, 1}, _("Going over the game"),
                         bold(COLOUR_TEXT));
    canvas_gauge(canvas, box.x, box.y + 2, box.width, percent);
    canvas_write_centred(canvas, (Rect){0, box.y + 3, canvas->width, 1}, figure,
                         inked(COLOUR_FAINT));
    ui_hints(ui, (Action[]){{"Esc", _("Cancel"), PRESS_ESCAPE}, {0}});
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
        paint_waiting(ui, review_percent(review));
        is_wanted = !is_leaving(
            ui_wait(ui, (Wait){.patience = has_thread ? PROGRESS_TIME : 0, .descriptor = -1}));
    }
    review_cancel(review);
    if (has_thread)
        pthread_join(thread, NULL);
    return is_wanted;
}

static const Finding *finding_of(const ReviewScreen *screen)
{
    return &screen->review.findings[screen->shown.length];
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

static void paint_turning_points(ReviewScreen *screen, Rect area)
{
    Canvas *canvas = &screen->ui->canvas;
    int indices[MAX_TURNING_POINTS];
    int count = review_turning_points(&screen->review, indices);
    if (count == 0) {
        canvas_write_wrapped(canvas, area, _("No mistakes were found."), inked(COLOUR_GOOD));
        return;
    }
    canvas_write_within(canvas, area.x, area.y, area.width, _("Turning points"), bold(COLOUR_TEXT));
    int first = 0;
    while (first + area.height - 1 < count && indices[first + 1] <= screen->shown.length)
        first++;
    for (int i = first; i < min_int(count, first + area.height - 1); i++) {
        Rect line = {area.x, area.y + 1 + i - first, area.width, 1};
        bool is_shown = indices[i] == screen->shown.length;
        Style style = is_shown ? highlighted()
                               : inked(fault_colour(screen->review.findings[indices[i]].fault));
        Text text = {0};
        write_move_heading(&screen->review, indices[i], area.width, &text);
        if (is_shown)
            canvas_fill(canvas, line, style.ground);
        canvas_write_within(canvas, line.x, line.y, line.width, text_string(&text), style);
        ui_hotspot(screen->ui, line, PRESS_ITEM + indices[i]);
        text_free(&text);
    }
}

/* Only where the turning points leave room. */
static void paint_fault_counts(const ReviewScreen *screen, Rect area)
{
    Canvas *canvas = &screen->ui->canvas;
    Text text = {0};
    for (Seat seat = 0; seat < screen->shown.rules->seat_count; seat++) {
        text_separate(&text, "\n");
        write_fault_counts(&screen->review, seat, &text);
    }
    if (canvas_write_wrapped(canvas, (Rect){.width = area.width}, text_string(&text),
                             inked(COLOUR_FAINT)) <= area.height)
        canvas_write_wrapped(canvas, area, text_string(&text), inked(COLOUR_FAINT));
    text_free(&text);
}

static void paint_panel(ReviewScreen *screen, Rect panel)
{
    Canvas *canvas = &screen->ui->canvas;
    Text text = {0};
    text_addf(&text, _("Chances for %s"), seat_name(screen->shown.rules, screen->seat));
    canvas_write_within(canvas, panel.x, panel.y, panel.width, text_string(&text),
                        bold(COLOUR_TEXT));
    screen->graph = (Rect){panel.x, panel.y + 1, panel.width, panel.height / 3 | 1};
    paint_graph(canvas, screen->graph, &screen->review, screen->seat, screen->shown.length);

    int y = screen->graph.y + screen->graph.height;
    int bottom = panel.y + panel.height;
    text_truncate(&text, 0);
    write_standing(&screen->review, screen->shown.length, screen->seat, &text);
    canvas_write_wrapped(canvas, (Rect){panel.x, y, panel.width, STANDING_LINES},
                         text_string(&text), inked(COLOUR_TEXT));
    y += STANDING_LINES;
    paint_turning_points(screen, (Rect){panel.x, y, panel.width, bottom - y});
    int indices[MAX_TURNING_POINTS];
    y += review_turning_points(&screen->review, indices) + 2;
    paint_fault_counts(screen, (Rect){panel.x, y, panel.width, bottom - y});
    text_free(&text);
}

static void set_buttons(ReviewScreen *screen)
{
    Action *button = screen->stage.buttons;
    if (review_next_turning_point(&screen->review, 0, 1) >= 0)
        *button++ = (Action){NULL, _("Next mistake"), PRESS_DOWN};
    if (finding_of(screen)->best != NO_MOVE)
        *button++ = (Action){
            NULL, finding_of(screen)->fault ? _("Try the better move") : _("Play from here"),
            PRESS_F4};
    *button = (Action){0};
}

static void paint(ReviewScreen *screen)
{
    Ui *ui = screen->ui;
    Canvas *canvas = ui_begin(ui);
    Text prose = {0};
    Text status = {0};
    write_comment(&screen->review, screen->shown.length, &prose);
    text_add_without_markup(&status, text_string(&prose));
    set_buttons(screen);
    paint_panel(screen, stage_paint(&screen->stage, ui, text_string(&status),
                                    finding_of(screen)->fault ? COLOUR_ERROR : COLOUR_TEXT));
    ui_hints(ui, (Action[]){{"?", _("Help"), PRESS_F1},
                            {canvas_pick(canvas, "←", "Left"), _("Earlier"), PRESS_PAGE_UP},
                            {canvas_pick(canvas, "→", "Right"), _("Later"), PRESS_PAGE_DOWN},
                            {canvas_pick(canvas, "↑↓", "Down"), _("Mistakes"), PRESS_DOWN},
                            {"F4", _("Try it"), PRESS_F4},
                            hint_back(),
                            {0}});
    text_free(&status);
    text_free(&prose);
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

static void show_help(Ui *ui)
{
    Text text = {0};
    write_review_help(&text);
    read_markdown(ui, text_string(&text));
    text_free(&text);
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
    else if (wish == WISH_HELP)
        show_help(screen->ui);
    else if (wish == WISH_NONE)
        stage_say(&screen->stage, COLOUR_ERROR, _("To make moves of your own, type \"try\"."));
    grant_page(screen->ui, wish, &screen->shown);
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
            paint(&screen);
            handle(&screen, ui_wait(ui, stage_wait(&screen.stage)));
        }
        stage_free(&screen.stage);
        history_free(&screen.shown);
    }
    review_free(&screen.review);
}
