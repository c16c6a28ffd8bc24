#include "games/knightthrough/knightthrough.h"

#include "model/kit.h"

static int step_of(const Position *position)
{
    return boards_of(position)->step;
}

/* A position that is set up begins a turn, so no board is played yet. */
static void write_pieces(const Rules *rules, const BoardView *view, Seat seat, int step, Text *text)
{
    (void)rules;
    for (int board = 0; board < BOARDS; board++) {
        Grid grid = grid_empty(FILES, RANKS);
        for (int square = 0; square < SQUARES; square++) {
            const CellView *cell = view_cell(view, board * SQUARES + square);
            if (cell->piece.name)
                grid.rows[cell->y][square % FILES] = cell->piece.letter;
        }
        grid_write(&grid, text);
        text_add(text, board < BOARDS - 1 ? "," : " ");
    }
    text_addf(text, "%c - %d", "wb"[seat], step);
}

const Kit knightthrough_kit = {.step = step_of, .write = write_pieces};
