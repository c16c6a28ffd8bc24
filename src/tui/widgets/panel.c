#include "tui/widgets/panel.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/unicode.h"
#include "draw/sprite.h"
#include "model/notation.h"
#include "record/verdict.h"

enum { NUMBER_WIDTH = 4, MOVE_INDENT = NUMBER_WIDTH + 3, LOW_TIME = 10000 };

static int write_at_right(Canvas *canvas, Rect line, const char *text, Style style)
{
    int width = string_columns(text);
    canvas_write(canvas, line.x + line.width - width, line.y, text, style);
    return width;
}

/* Before a seat's name: its place, or a sign that it has won or is to move. */
static void paint_standing(Canvas *canvas, int x, int y, const Session *session, Seat seat)
{
    int place = place_of(&session->record, seat);
    if (place > 1)
        canvas_put(canvas, x, y, '0' + place, bold(COLOUR_TEXT));
    else if (seat_in(record_winners(&session->record), seat))
        canvas_write(canvas, x, y, canvas_pick(canvas, "★", "*"), bold(COLOUR_GOOD));
    else if (session_turn(session) != TURN_OVER && seat == session_position(session)->mover)
        canvas_write(canvas, x, y, canvas_pick(canvas, "►", ">"), bold(COLOUR_ACCENT));
}

static void paint_seat(Canvas *canvas, Rect area, const Session *session, const SeatView *shown,
                       Seat seat)
{
    paint_standing(canvas, area.x, area.y, session, seat);
    int used = 1 + paint_hue_name(canvas, area.x + 1, area.y, shown->hue);
    int spare = area.width - used - 1;
    canvas_write_within(canvas, area.x + area.width - min_int(spare, string_columns(shown->figure)),
                        area.y, spare, shown->figure, inked(COLOUR_TEXT));

    Rect below = {area.x + 2, area.y + 1, area.width - 2, 1};
    if (session->record.time_control.base > 0) {
        Milliseconds left = session_time_left(session, seat);
        Style style = {left < LOW_TIME ? COLOUR_ERROR : COLOUR_TEXT, COLOUR_KEEP,
                       seat == session_position(session)->mover};
        below.width -= write_at_right(canvas, below, clock_face(left).text, style) + 1;
    }
    /* Without colour, the badge is what ties a seat to its pieces. */
    Text player = {0};
    if (!canvas->caps.has_colour || !canvas->caps.has_unicode)
        text_addf(&player, "%c: ", shown->badge);
    session_describe_seat(session, seat, &player);
    canvas_write_within(canvas, below.x, below.y, below.width, text_string(&player),
                        inked(COLOUR_FAINT));
    text_free(&player);
}

static int lines_of_move(Canvas *canvas, Rect area, const History *history, int index)
{
    return canvas_write_wrapped(canvas, (Rect){.width = area.width - MOVE_INDENT},
                                recorded_move_name(history, index, MOVE_IN_FULL).text,
                                inked(COLOUR_TEXT));
}

/* The list ends with the last move, or a little after the one being looked at. */
static int first_move_shown(Canvas *canvas, Rect area, const History *history)
{
    int first = min_int(history_recorded(history), history_length(history) + area.height / 3);
    for (int used = 0; first > 0; first--) {
        used += lines_of_move(canvas, area, history, first - 1);
        if (used > area.height)
            break;
    }
    return first;
}

static void paint_moves(Ui *ui, Rect area, const History *history, const BoardView *view)
{
    Canvas *canvas = &ui->canvas;
    int first = first_move_shown(canvas, area, history);
    int round = history_rounds(history, first);
    for (int i = first, y = area.y; i < history_recorded(history) && y < area.y + area.height;
         i++) {
        char number[16] = "";
        if (history_begins_round(history, i))
            format_into(number, sizeof number, "%d.", ++round);
        write_at_right(canvas, (Rect){area.x, y, NUMBER_WIDTH, 1}, number, inked(COLOUR_FAINT));

        const SeatView *mover = &view->seats[history_ply(history, i)->position.mover];
        canvas_put(canvas, area.x + NUMBER_WIDTH + 1, y, (uint32_t)mover->badge,
                   on_hue(mover->hue));

        Style style = i == history_length(history) - 1
                          ? bold(COLOUR_ACCENT)
                          : inked(i < history_length(history) ? COLOUR_TEXT : COLOUR_FAINT);
        Rect room = {area.x + MOVE_INDENT, y, area.width - MOVE_INDENT, area.y + area.height - y};
        int lines =
            min_int(room.height,
                    canvas_write_wrapped(canvas, room,
                                         recorded_move_name(history, i, MOVE_IN_FULL).text, style));
        ui_hotspot(ui, (Rect){area.x, y, area.width, lines}, PRESS_ITEM + i + 1);
        y += lines;
    }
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

void panel_paint(Ui *ui, Rect area, const Session *session)
{
    Canvas *canvas = &ui->canvas;
    const Rules *rules = session->record.rules;
    BoardView *view = view_of(rules, session_position(session));
    Rect old = canvas_clip(canvas, area);
    int y = area.y + canvas_write_wrapped(canvas, area, rules->game->title, bold(COLOUR_ACCENT));
    canvas_rule(canvas, area.x, y++, area.width, inked(COLOUR_FAINT));
    bool is_airy = area.height >= 3 * rules->seat_count + 12;
    for (Seat seat = 0; seat < rules->seat_count; seat++) {
        y += is_airy && seat > 0;
        paint_seat(canvas, (Rect){area.x, y, area.width, 2}, session, &view->seats[seat], seat);
        y += 2;
    }
    y += is_airy && (*view->fact || view->par > 0);
    y += paint_facts(canvas, (Rect){area.x + 2, y, area.width - 2, 2}, view,
                     session->record.history);
    canvas_rule(canvas, area.x, y++, area.width, inked(COLOUR_FAINT));
    paint_moves(ui, (Rect){area.x, y, area.width, area.y + area.height - y},
                session->record.history, view);
    canvas->clip = old;
    free(view);
}
