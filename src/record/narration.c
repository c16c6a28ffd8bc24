#include "record/narration.h"

#include <stdlib.h>

#include "base/bits.h"
#include "base/i18n.h"
#include "model/compass.h"
#include "model/view.h"

void write_last_turn(const History *history, Text *text)
{
    const Rules *rules = history_rules(history);
    int first = history_length(history) - 1;
    while (!history_begins_turn(history, first))
        first--;
    text_addf(text, "%s:", seat_name(rules, history_ply(history, first)->position.mover));
    for (int i = first; i < history_length(history); i++) {
        const Ply *ply = history_ply(history, i);
        /* That a turn of several moves has ended goes without saying. */
        if (ply->move != PASS || i == first) {
            text_add(text, " ");
            rules->game->view->narrate(rules, &ply->position, ply->move, text);
        }
    }
}

static void describe_piece(const CellView *cell, Text *text)
{
    static const char *const POINTS[DIRECTION_COUNT] = {
        N_("north"), N_("north-east"), N_("east"), N_("south-east"),
        N_("south"), N_("south-west"), N_("west"), N_("north-west")};
    text_addf(text, "- %s: %s", cell->name.text, cell->piece.name);
    FOR_EACH_BIT (direction, cell->piece.spokes)
        text_addf(text, ", %s", _(POINTS[direction]));
    text_add(text, "\n");
}

char *description_page(const History *history)
{
    Text text = {0};
    const Rules *rules = history_rules(history);
    BoardView *view = view_of(rules, history_position(history));
    for (Seat seat = 0; seat < rules->seat_count; seat++) {
        text_addf(&text, "## %s: %s\n", hue_name(view->seats[seat].hue), view->seats[seat].figure);
        for (int i = 0; i < view->cell_count; i++)
            if (view->cells[i].piece.name && view->cells[i].piece.owner == seat)
                describe_piece(&view->cells[i], &text);
    }
    text_addf(&text, "\n%s\n", view->fact);
    free(view);
    return text_release(&text);
}
