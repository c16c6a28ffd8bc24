#include "model/overlay_words.h"

#include <stdlib.h>

#include "base/i18n.h"

static void write_route(const BoardView *view, const Route *route, Text *text)
{
    for (int i = 0; i < route->length; i++)
        text_addf(text, "%s%s", i > 0 ? "-" : "", view_cell(view, route->cells[i])->name.text);
}

/* As "c3-c2" for the way of a piece, "d4 (c3-d4-e5)" for a square on a line, or "c3 (probe)". */
static void write_cue(const BoardView *view, const Cue *cue, Text *text)
{
    const CellView *cell = view_cell(view, cue->cell);
    bool is_own = cell->piece.name && cell->piece.owner == cue->seat;
    if (cue->route.length > 0 && is_own) {
        write_route(view, &cue->route, text);
        return;
    }
    text_add(text, cell->name.text);
    if (cue->route.length > 0) {
        text_add(text, " (");
        write_route(view, &cue->route, text);
        text_add(text, ")");
    } else if (cell->piece.spokes) {
        text_addf(text, " (%s)", cell->piece.name);
    }
}

/* Writes `before`, then "Heading, Red: a1, b2.", unless no cue is of this topic and seat. */
static void write_sentence(const BoardView *view, const Overlay *overlay, const Topic *topic,
                           Seat seat, const char *before, const char *heading, Text *text)
{
    Text list = {0};
    for (const Cue *cue = overlay->cues; cue < overlay->cues + overlay->count; cue++)
        if (cue->topic == topic && cue->seat == seat) {
            text_separate(&list, ", ");
            write_cue(view, cue, &list);
        }
    if (list.length > 0)
        text_addf(text, "%s%s, %s: %s.", before, _(heading), hue_name(view->seats[seat].hue),
                  text_string(&list));
    text_free(&list);
}

void write_overlay(const Rules *rules, const Position *position, const char *separator, Text *text)
{
    BoardView *view = view_of(rules, position);
    Overlay overlay = overlay_of(rules, position);
    for (const Topic *topic = overlay.topics; topic->label; topic++) {
        size_t length = text->length;
        for (Seat seat = 0; seat < rules->seat_count; seat++)
            write_sentence(view, &overlay, topic, seat, text->length > 0 ? separator : "",
                           topic->label, text);
        if (text->length == length) {
            text_separate(text, separator);
            /* TRANSLATORS: After a heading such as "Under attack". */
            text_addf(text, _("%s: none."), _(topic->label));
        }
    }
    overlay_free(&overlay);
    free(view);
}

void write_cell_cues(const Rules *rules, const Position *position, Cell cell, Text *text)
{
    BoardView *view = view_of(rules, position);
    Overlay overlay = overlay_of(rules, position);
    int count = 0;
    for (int i = 0; i < overlay.count; i++)
        if (overlay.cues[i].cell == cell)
            overlay.cues[count++] = overlay.cues[i];
    overlay.count = count;
    for (const Topic *topic = overlay.topics; topic->label; topic++)
        for (Seat seat = 0; seat < rules->seat_count; seat++)
            write_sentence(view, &overlay, topic, seat, " ", topic->label, text);
    overlay_free(&overlay);
    free(view);
}

/* The cues of `overlay` that `other` lacks. */
static Overlay difference(const Overlay *overlay, const Overlay *other)
{
    Overlay rest = {.topics = overlay->topics};
    for (const Cue *cue = overlay->cues; cue < overlay->cues + overlay->count; cue++)
        if (!has_cue(other, cue->topic, cue->seat, cue->cell))
            *add_cue(&rest, (int)(cue->topic - rest.topics), cue->seat, cue->cell) = *cue;
    return rest;
}

void write_consequences(const Rules *rules, const Position *position, Move move, Text *text)
{
    Position after = position_after(rules, position, move);
    if (after.over)
        return;
    BoardView *view = view_of(rules, &after);
    Overlay old = overlay_of(rules, position);
    Overlay new = overlay_of(rules, &after);
    Overlay begun = difference(&new, &old);
    Overlay ended = difference(&old, &new);
    for (const Topic *topic = new.topics; topic->label; topic++)
        for (Seat seat = 0; seat < rules->seat_count; seat++) {
            if (topic->begins)
                write_sentence(view, &begun, topic, seat, " ", topic->begins, text);
            if (topic->ends)
                write_sentence(view, &ended, topic, seat, " ", topic->ends, text);
        }
    overlay_free(&ended);
    overlay_free(&begun);
    overlay_free(&new);
    overlay_free(&old);
    free(view);
}

void write_overlay_legend(const Rules *rules, Text *text)
{
    for (const Topic *topic = rules->game->view->topics; topic && topic->label; topic++)
        if (topic->legend) {
            text_separate(text, "   ");
            text_add(text, _(topic->legend));
        }
}
