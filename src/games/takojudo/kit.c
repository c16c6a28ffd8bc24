#include "games/takojudo/takojudo.h"

#include "model/kit.h"

static void write_pieces(const Rules *rules, const BoardView *view, Seat seat, int step, Text *text)
{
    (void)step;
    Grid grid = grid_of_view(view, tako_rules(rules)->size);
    grid_write(&grid, text);
    text_addf(text, " %d", seat + 1);
}

const Kit takojudo_kit = {.singles = "hHgG", .write = write_pieces};
