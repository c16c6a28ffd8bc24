/* Beside the board of a game: the seats, the game's own figures, and the moves. */
#include "tui/screens/game_screen.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/unicode.h"
#include "draw/sprite.h"

#include "activities/play/announce.h"
#include "activities/play/in_club.h"
#include "learn/tally.h"
#include "record/verdict.h"
#include "tui/widgets/move_panel.h"

enum { LOW_TIME = 10000, OPENING_ROUNDS = 8 };

static int write_at_right(Canvas *canvas, Rect line, const char *text, Style style)
{
    int width = string_columns(text);
    canvas_write(canvas, line.x + line.width - width, line.y, text, style);
    return width;
}

/* Before a seat's name: its place, or a sign that it has won or is to move. */
static void paint_standing(Canvas *canvas, int x, int y, const Playing *playing, Seat seat)
{
    bool is_live = !viewer_is_browsing(&playing->viewer);
    int place = is_live ? place_of(&playing->record, seat) : 0;
    if (place > 1)
        canvas_put(canvas, x, y, '0' + place, bold(COLOUR_TEXT));
    else if (place == 1 || (is_live && seat_in(record_winners(&playing->record), seat)))
        canvas_write(canvas, x, y, canvas_pick(canvas, "★", "*"), bold(COLOUR_GOOD));
    else if (!viewer_shows_ending(&playing->viewer) &&
             seat == history_position(playing->viewer.view.shown)->mover)
        canvas_write(canvas, x, y, canvas_pick(canvas, "►", ">"), bold(COLOUR_ACCENT));
}

/* Where a figure is too wide, its number says more than its first letters would. */
static SeatView fit_figure(SeatView shown, int columns)
{
    static const char DIGITS[] = "0123456789";
    char *number = strpbrk(shown.figure, DIGITS);
    if (number && string_columns(shown.figure) > columns) {
        size_t length = strspn(number, DIGITS);
        memmove(shown.figure, number, length);
        shown.figure[length] = '\0';
    }
    return shown;
}

static ClockFace days_face(Milliseconds time)
{
    int minutes = (int)((time + MINUTE - 1) / MINUTE);
    int hours = minutes / 60;
    ClockFace face;
    if (hours >= 24)
        /* TRANSLATORS: Days and hours that are left; in at most 7 columns. */
        format_into(face.text, sizeof face.text, _("%dd %dh"), hours / 24, hours % 24);
    else
        /* TRANSLATORS: Hours and minutes that are left; in at most 7 columns. */
        format_into(face.text, sizeof face.text, _("%dh %dm"), hours, minutes % 60);
    return face;
}

static void paint_seat(Canvas *canvas, Rect area, const Playing *playing, const SeatView *shown,
                       Seat seat)
{
    const GameState *state = playing_state(playing);
    paint_standing(canvas, area.x, area.y, playing, seat);
    int used = 1 + paint_hue_name(canvas, area.x + 1, area.y, shown->hue);
    int spare = area.width - used - 1;
    SeatView fitted = fit_figure(*shown, spare);
    canvas_write_within(canvas, area.x + area.width - min_int(spare, string_columns(fitted.figure)),
                        area.y, spare, fitted.figure, inked(COLOUR_TEXT));

    Rect below = {area.x + 2, area.y + 1, area.width - 2, 1};
    if (record_has_clock(&playing->record, seat)) {
        Milliseconds left = playing->record.clocks[seat];
        Style style = {left < LOW_TIME ? COLOUR_ERROR : COLOUR_TEXT, COLOUR_KEEP,
                       seat == state_mover(state)};
        below.width -= write_at_right(canvas, below, clock_face(left).text, style) + 1;
    } else if (time_for_move(playing) && seat == state_mover(state)) {
        below.width -= write_at_right(canvas, below, days_face(time_for_move(playing)).text,
                                      bold(COLOUR_TEXT)) +
                       1;
    }
    /* Without colour, the badge is what ties a seat to its pieces. */
    Text player = {0};
    if (!canvas->caps.has_colour || !canvas->caps.has_unicode)
        text_addf(&player, "%c: ", shown->badge);
    describe_player(state, seat, &player);
    canvas_write_within(canvas, below.x, below.y, below.width, text_string(&player),
                        inked(COLOUR_FAINT));
    text_free(&player);
}

static int paint_facts(Canvas *canvas, Rect area, const BoardView *view, const History *history)
{
    Text facts = {0};
    text_add(&facts, view->fact);
    if (view->par > 0) {
        text_separate(&facts, "\n");
        text_addf(&facts, _("Moves: %d\nBest possible: %d"), history_length(history), view->par);
    }
    int lines = canvas_write_wrapped(canvas, area, text_string(&facts), inked(COLOUR_TEXT));
    text_free(&facts);
    return lines;
}

/* Early in a game, each seat's named opening after its badge. Returns the lines taken. */
static int paint_openings(Canvas *canvas, Rect area, const Playing *playing, const BoardView *view)
{
    const History *history = playing->viewer.view.shown;
    if (history_rounds(history, history_length(history)) > OPENING_ROUNDS)
        return 0;
    int lines = 0;
    for (Seat seat = 0; seat < view->seat_count; seat++) {
        const char *name = opening_played(&playing->openings, history, seat).name;
        if (!name)
            continue;
        canvas_put(canvas, area.x, area.y + lines, (uint32_t)view->seats[seat].badge,
                   on_hue(view->seats[seat].hue));
        lines += min_int(
            2, canvas_write_wrapped(canvas, (Rect){area.x + 2, area.y + lines, area.width - 2, 2},
                                    name, inked(COLOUR_TEXT)));
    }
    return lines;
}

/* From the second game on: each seat's wins on its colour, and then the draws. Returns the lines
 * taken. */
static int paint_series(Ui *ui, Rect line, const Record *record, const BoardView *view)
{
    Canvas *canvas = &ui->canvas;
    const Results *results = store_results(ui->settings->store);
    Series series = series_of(results, record);
    if (series.games <= (results_find(results, record) != NULL))
        return 0;
    /* TRANSLATORS: The score of the games that the same people have played; in at most 7 columns.
     */
    int x = line.x + canvas_write(canvas, line.x, line.y, _("Series"), inked(COLOUR_TEXT)) + 1;
    bool has_room = line.x + line.width - x >= 4 * view->seat_count;
    char number[16];
    for (Seat seat = 0; seat < view->seat_count; seat++) {
        format_into(number, sizeof number, has_room ? " %d " : "%d", series.wins[seat]);
        x += canvas_write(canvas, x, line.y, number, on_hue(view->seats[seat].hue)) + 1;
    }
    format_into(number, sizeof number, "=%d", series.draws);
    if (series.draws > 0)
        canvas_write(canvas, x, line.y, number, inked(COLOUR_FAINT));
    return 1;
}

/* The days a move, and the other games that wait. Returns the lines taken.
 */
static int paint_club(Ui *ui, Rect area, const Playing *playing)
{
    Text days = {0};
    if (days_a_move(playing))
        write_days_a_move(days_a_move(playing), &days);
    int lines = canvas_write_wrapped(&ui->canvas, area, text_string(&days), inked(COLOUR_FAINT));
    text_free(&days);
    int count = others_waiting(playing);
    if (count == 0)
        return lines;
    char text[64];
    /* TRANSLATORS: The player's other games in a club; in at most 17 columns. */
    format_into(text, sizeof text, ngettext("%d game waits", "%d games wait", count), count);
    canvas_write_within(&ui->canvas, area.x, area.y + lines, area.width, text, bold(COLOUR_GOOD));
    ui_hotspot(ui, (Rect){area.x, area.y + lines, area.width, 1}, PRESS_NEXT_GAME);
    return lines + 1;
}

/* The watchers, and as much of the latest chat as fits. Returns the lines that they take. */
static int paint_company(Canvas *canvas, Rect area, const Playing *playing)
{
    const ChatLog *chat = endpoint_chat(playing->table);
    int count = playing_state(playing)->watchers;
    int bottom = area.y + area.height;
    int y = bottom;
    bool fits = true;
    for (int64_t i = chat->count - 1; fits && i >= chat_first(chat); i--) {
        const ChatLine *said = chat_line(chat, i);
        Text text = {0};
        write_chat(playing->record.rules, said->seat, said->name, said->text, &text);
        Rect line = {area.x, 0, area.width, 0};
        int needed = canvas_write_wrapped(canvas, line, text_string(&text), inked(COLOUR_TEXT));
        line.height = min_int(needed, area.height / 2 - (bottom - y));
        fits = line.height == needed || y == bottom;
        if (fits) {
            line.y = y -= line.height;
            canvas_write_wrapped(canvas, line, text_string(&text), inked(COLOUR_TEXT));
        }
        text_free(&text);
    }
    if (area.height < 2 || (y == bottom && count == 0))
        return 0;
    canvas_rule(canvas, area.x, --y, area.width, inked(COLOUR_FAINT));
    char watchers[64];
    format_into(watchers, sizeof watchers, ngettext("%d watching", "%d watching", count), count);
    if (count > 0)
        canvas_write(canvas, area.x, y, watchers, inked(COLOUR_FAINT));
    return bottom - y;
}

/* Each seat's clock, or else its figure, as far as there is room; the seat to move comes first
 * where there is not room for all. */
static void paint_folded(Canvas *canvas, Rect line, const Playing *playing, const BoardView *view)
{
    const Record *record = &playing->record;
    int count = record->rules->seat_count;
    Seat first = count > 2 ? history_position(playing->viewer.view.shown)->mover : 0;
    canvas_fill(canvas, line, COLOUR_BAR);
    int x = line.x + 1;
    for (int i = 0; i < count; i++) {
        Seat seat = (first + i) % count;
        const SeatView *shown = &view->seats[seat];
        char text[sizeof shown->figure];
        format_into(text, sizeof text, "%s",
                    record_has_clock(record, seat) ? clock_face(record->clocks[seat]).text
                                                   : shown->figure);
        if (x + 2 + string_columns(text) > line.x + line.width)
            return;
        canvas_put(canvas, x, line.y, (uint32_t)shown->badge, on_hue(shown->hue));
        x += 3 + canvas_write(canvas, x + 2, line.y, text, inked(COLOUR_TEXT));
    }
    if (x + string_columns(view->fact) <= line.x + line.width)
        canvas_write(canvas, x, line.y, view->fact, inked(COLOUR_ACCENT));
}

static void paint_unfolded(Ui *ui, Rect area, const Playing *playing, const BoardView *view)
{
    Canvas *canvas = &ui->canvas;
    const Rules *rules = playing->record.rules;
    int y = area.y + canvas_write_wrapped(canvas, area, rules->game->title, bold(COLOUR_ACCENT));
    y += paint_club(ui, (Rect){area.x, y, area.width, 1}, playing);
    canvas_rule(canvas, area.x, y++, area.width, inked(COLOUR_FAINT));
    bool is_airy = area.height >= 3 * rules->seat_count + 12;
    for (Seat seat = 0; seat < rules->seat_count; seat++) {
        y += is_airy && seat > 0;
        paint_seat(canvas, (Rect){area.x, y, area.width, 2}, playing, &view->seats[seat], seat);
        y += 2;
    }
    y += paint_series(ui, (Rect){area.x + 2, y, area.width - 2, 1}, &playing->record, view);
    y += is_airy && (*view->fact || view->par > 0);
    y += paint_facts(canvas, (Rect){area.x + 2, y, area.width - 2, 2}, view,
                     playing->viewer.view.shown);
    y += paint_openings(canvas, (Rect){area.x, y, area.width, 0}, playing, view);
    canvas_rule(canvas, area.x, y++, area.width, inked(COLOUR_FAINT));
    Rect rest = {area.x, y, area.width, area.y + area.height - y};
    if (playing->table)
        rest.height -= paint_company(canvas, rest, playing);
    move_panel_paint(ui, rest, &playing->viewer, view);
}

void game_panel_paint(Ui *ui, Rect area, const Playing *playing)
{
    BoardView *view = view_with_places(&playing->record, playing->viewer.view.shown);
    Rect old = canvas_clip(&ui->canvas, area);
    if (area.height == 1)
        paint_folded(&ui->canvas, area, playing, view);
    else
        paint_unfolded(ui, area, playing, view);
    ui->canvas.clip = old;
    free(view);
}
