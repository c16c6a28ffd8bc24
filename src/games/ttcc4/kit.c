#include "games/ttcc4/ttcc4.h"

#include "model/kit.h"

static int step_of(const Position *position)
{
    return board_of(position)->step;
}

static void write_pieces(const Rules *rules, const BoardView *view, Seat seat, int step, Text *text)
{
    (void)rules;
    Grid grid = grid_of_view(view, SIZE);
    grid_write(&grid, text);
    text_addf(text, " %c %d", "wb"[seat], step);
}

const Kit ttcc4_kit = {
    .samples = "7/7/7/7/7/7/2Dd3 w 1", .singles = "NCPncp", .step = step_of, .write = write_pieces};
