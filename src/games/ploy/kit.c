#include "games/ploy/ploy.h"

#include "model/kit.h"

static void write_pieces(const Rules *rules, const BoardView *view, Seat seat, int step, Text *text)
{
    (void)step;
    const char *letters = colour_letters(rules);
    for (int rank = SIZE - 1; rank >= 0; rank--)
        for (int file = 0; file < SIZE; file++) {
            const Piece *piece = &view_cell(view, rank * SIZE + file)->piece;
            if (piece->name)
                text_addf(text, "%c%d", letters[piece->owner], piece->spokes);
            text_add(text, file < SIZE - 1 ? "," : rank > 0 ? "/" : " ");
        }
    text_addf(text, "%c", letters[seat]);
}

const Kit ploy_kit = {.singles = "BWGCY", .write = write_pieces};
