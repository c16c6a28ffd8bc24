/* The games on the stores, with a preview. Only those in sight are ever opened. */
#include "tui/screens/screens.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "commands/playing.h"
#include "commands/reviewing.h"
#include "draw/board.h"
#include "record/format.h"
#include "record/verdict.h"
#include "session/openers.h"
#include "tui/widgets/dialog.h"
#include "tui/widgets/list.h"

enum { LIST_WIDTH = 20, SUMMARY_LINES = 2 };

typedef struct {
    SaveList saved;
    const char **titles; /* of each game's kind; NULL until its file has been opened */
    const char **turns;  /* whose it is, in a game against a friend who is far away */
    List list;
    int opened; /* the index that `record` or `problem` is about; negative for none */
    Record record;
    Problem problem;
} Browser;

static void close_browser(Browser *browser)
{
    saves_free(&browser->saved);
    free((void *)browser->titles);
    free((void *)browser->turns);
    record_free(&browser->record);
}

static void open_browser(Browser *browser, int selected)
{
    *browser = (Browser){.opened = -1};
    for (SaveStore store = 0; store < STORE_COUNT; store++)
        saves_list(store, &browser->saved);
    int count = browser->saved.count;
    browser->titles = allocate(count, sizeof(char *));
    browser->turns = allocate(count, sizeof(char *));
    browser->list = (List){.count = count,
                           .selected = clamp_int(selected, 0, count - 1),
                           .item_height = 2,
                           .previews = true};
}

static const char *whose_turn(const Record *record)
{
    if (!record_remotes(record) || !record_humans(record) || record_is_over(record))
        return NULL;
    return record_is_human(record, history_position(record->history)->mover) ? _("Your turn")
                                                                             : _("Their turn");
}

static bool open_game(Browser *browser, int index)
{
    if (browser->opened != index) {
        record_free(&browser->record);
        bool opens =
            record_load(browser->saved.games[index].path, &browser->record, &browser->problem);
        browser->titles[index] = opens ? browser->record.rules->game->title : _("Damaged file");
        browser->turns[index] = opens ? whose_turn(&browser->record) : NULL;
        browser->opened = index;
    }
    return browser->record.rules != NULL;
}

static void paint_item(Canvas *canvas, Browser *browser, int index, Rect place, Style style)
{
    if (!browser->titles[index])
        open_game(browser, index);
    canvas_write_within(canvas, place.x, place.y, place.width, browser->titles[index], style);
    struct tm local;
    char date[32] = "";
    if (localtime_r(&browser->saved.games[index].changed.tv_sec, &local))
        strftime(date, sizeof date, browser->turns[index] ? "%m-%d " : "%Y-%m-%d %H:%M", &local);
    style.is_bold = false;
    int used = canvas_write(canvas, place.x, place.y + 1, date,
                            style.ground == COLOUR_KEEP ? inked(COLOUR_FAINT) : style);
    if (browser->turns[index])
        canvas_write_within(canvas, place.x + used, place.y + 1, place.width - used,
                            browser->turns[index], style);
}

static void write_summary(const Record *record, Text *text)
{
    for (Seat seat = 0; seat < record->rules->seat_count; seat++) {
        text_separate(text, ", ");
        record_describe_seat(record, seat, text);
    }
    text_add(text, "\n");
    text_addf(text, ngettext("%d move.", "%d moves.", history_length(record->history)),
              history_length(record->history));
    text_add(text, " ");
    if (record_is_over(record))
        write_verdict(record, text);
    else
        text_addf(text, _("%s is to move."),
                  seat_name(record->rules, history_position(record->history)->mover));
}

static void paint_preview(Canvas *canvas, Browser *browser, Rect room)
{
    Rect beside = {room.x + LIST_WIDTH + 1, room.y, room.width - LIST_WIDTH - 1,
                   room.height - SUMMARY_LINES};
    if (!open_game(browser, browser->list.selected)) {
        canvas_write_wrapped(canvas, rect_centred(beside, beside.width - 4, 8),
                             browser->problem.text, bold(COLOUR_ERROR));
        return;
    }
    paint_game(canvas, beside, browser->record.history);
    Text summary = {0};
    write_summary(&browser->record, &summary);
    canvas_write_wrapped(
        canvas, (Rect){room.x + 1, beside.y + beside.height, room.width - 2, SUMMARY_LINES},
        text_string(&summary), inked(COLOUR_TEXT));
    text_free(&summary);
}

static void paint_browser(Ui *ui, Browser *browser)
{
    Canvas *canvas = ui_begin(ui);
    Rect room = ui_heading(ui, _("Saved games"));
    if (browser->list.count == 0) {
        canvas_write_centred(canvas, rect_centred(room, room.width, 1),
                             _("Nothing yet. Every game that you play will be here."),
                             inked(COLOUR_FAINT));
        ui_hints(ui, (Action[]){hint_back(), {0}});
        return;
    }
    Rect items = {room.x, room.y + 1, LIST_WIDTH, room.height - SUMMARY_LINES - 2};
    for (int i = 0; i < browser->list.count; i++) {
        Rect place;
        Style style;
        if (list_place(ui, &browser->list, items, i, &place, &style))
            paint_item(canvas, browser, i, place, style);
    }
    paint_preview(canvas, browser, room);
    ui_hints(ui, (Action[]){hint_choose(ui),
                            {"Enter", _("Open"), PRESS_ENTER},
                            {"r", _("Replay"), 'r'},
                            {"v", _("Review"), 'v'},
                            {"d", _("Delete"), 'd'},
                            hint_back(),
                            {0}});
}

static void play_saved(Ui *ui, const SavedGame *game, bool from_start)
{
    Session session;
    Problem problem;
    if (!session_open_saved(&session, game, ui->settings, &problem)) {
        dialog_tell(ui, problem.text);
        return;
    }
    if (from_start)
        session_replay(&session);
    play_session(&ui->front_end, &session);
}

/* Returns whether the stores may have changed. */
static bool act_on(Ui *ui, Browser *browser, InputEvent event)
{
    bool is_chosen = list_handle(&browser->list, event);
    const SavedGame *game = &browser->saved.games[browser->list.selected];
    if (is_chosen || is_key(event, 'r')) {
        play_saved(ui, game, !is_chosen);
        return true;
    }
    if (is_key(event, 'v') && open_game(browser, browser->list.selected)) {
        Problem problem;
        if (!review_record(&ui->front_end, &browser->record, &problem))
            dialog_tell(ui, problem.text);
        return true;
    }
    if (!(is_key(event, 'd') || is_key(event, PRESS_DELETE)) ||
        !dialog_confirm(ui, _("Delete this game for good?")))
        return false;
    if (unlink(game->path) != 0)
        dialog_tell(ui, strerror(errno));
    return true;
}

void saved_games_screen(Ui *ui)
{
    Browser browser;
    open_browser(&browser, 0);
    for (;;) {
        paint_browser(ui, &browser);
        InputEvent event = ui_wait(ui, wait_for_ever());
        if (is_leaving_menu(event))
            break;
        if (browser.list.count > 0 && act_on(ui, &browser, event)) {
            int selected = browser.list.selected;
            close_browser(&browser);
            open_browser(&browser, selected);
        }
    }
    close_browser(&browser);
}
