#include "games/chinesecheckers/chinesecheckers.h"

#include "model/kit.h"

static void write_pieces(const Rules *rules, const BoardView *view, Seat seat, int step, Text *text)
{
    (void)step;
    const ChineseCheckersRules *checkers = checkers_rules(rules);
    const char *teams = chinesecheckers_teams(rules->seat_count);
    for (int rank = RANKS - 1; rank >= 0; rank--) {
        for (int file = 0; file < FILES; file++) {
            if (checkers->hole_at[rank][file] == OUTSIDE)
                continue;
            const Piece *piece = &view_cell(view, checkers->hole_at[rank][file])->piece;
            text_add_char(text, piece->name ? teams[piece->owner] : EMPTY_SQUARE);
        }
        text_add(text, rank > 0 ? "/" : " ");
    }
    text_add_char(text, teams[seat]);
}

const Kit chinesecheckers_kit = {.write = write_pieces};
