#include "games/ttcc4/cues.h"

#include "base/i18n.h"
#include "games/ttcc4/ttcc4.h"

enum { WINNING_SQUARE };

const Topic ttcc4_topics[] = {
    [WINNING_SQUARE] = {N_("One move from three in a row"), '!', TONE_DANGER,
                        N_("Now one move from three in a row"), NULL,
                        N_("! one move here makes three in a row")},
    {0},
};

static void add_lines(uint64_t pieces, Seat seat, Cell square, Overlay *overlay)
{
    static const int LINES[] = {1, STRIDE - 1, STRIDE, STRIDE + 1};
    for (int i = 0; i < COUNT_OF(LINES); i++)
        FOR_EACH_BIT (middle, threes_along(pieces, LINES[i])) {
            Cue *cue = add_cue(overlay, WINNING_SQUARE, seat, square);
            cue->route = (Route){{middle - LINES[i], middle, middle + LINES[i]}, 3};
        }
}

static void add_threats(const Rules *rules, Position position, Seat seat, Overlay *overlay)
{
    give_turn(&position, seat);
    MoveList legal;
    legal_moves(rules, &position, &legal);
    uint64_t found = 0;
    for (int i = 0; i < legal.count; i++) {
        Position after = position_after(rules, &position, legal.moves[i]);
        uint64_t pieces = board_of(&after)->side[seat];
        uint64_t landing = pieces & ~board_of(&position)->side[seat] & ~found;
        if (landing && seat_in(after.winners, seat)) {
            add_lines(pieces, seat, lowest_bit(landing), overlay);
            found |= landing;
        }
    }
}

void ttcc4_find_cues(const Rules *rules, const Position *position, Overlay *overlay)
{
    for (Seat seat = 0; seat < 2; seat++)
        if (turns_left(position, seat) > 0)
            add_threats(rules, *position, seat, overlay);
}
