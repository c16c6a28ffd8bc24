#include "games/ploy/cues.h"

#include "base/i18n.h"
#include "games/ploy/ploy.h"

enum { ATTACKED, UNDEFENDED };

const Topic ploy_topics[] = {
    [ATTACKED] = {N_("Under attack"), '!', TONE_DANGER, N_("Now under attack"), NULL,
                  N_("! under attack")},
    [UNDEFENDED] = {N_("Undefended"), '?', TONE_WARNING, NULL, NULL, N_("? undefended")},
    {0},
};

/* The first piece that the one on `from` can reach along a line, or NO_CELL. */
static Cell piece_reached(const PloyRules *ploy, const Board *board, Cell from, Direction line)
{
    Cell cell = from;
    for (int step = 0; step < range_of(kind_of(board->lines[from])); step++) {
        cell = ploy->neighbour[cell][line];
        if (cell == NO_CELL || board->lines[cell])
            return cell;
    }
    return NO_CELL;
}

void ploy_find_cues(const Rules *rules, const Position *position, Overlay *overlay)
{
    const Board *board = board_of(position);
    SeatSet reached_by[SQUARES] = {0};
    for (Cell from = 0; from < SQUARES; from++)
        FOR_EACH_BIT (line, board->lines[from]) {
            Cell reached = piece_reached(ploy_rules(rules), board, from, line);
            if (reached != NO_CELL)
                reached_by[reached] |= seat_set(owner_of(board, from));
        }
    for (Seat seat = 0; seat < rules->seat_count; seat++)
        FOR_EACH_MEMBER (cell, board->pieces[seat]) {
            if (reached_by[cell] & rivals_of(rules, seat))
                add_cue(overlay, ATTACKED, seat, cell);
            if (!(reached_by[cell] & rules->teams[seat]))
                add_cue(overlay, UNDEFENDED, seat, cell);
        }
}
