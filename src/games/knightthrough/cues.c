#include "games/knightthrough/cues.h"

#include "base/i18n.h"
#include "games/knightthrough/knightthrough.h"

enum { NEAR_GOAL, ATTACKED };

const Topic knightthrough_topics[] = {
    [NEAR_GOAL] = {N_("One leap from goal"), '1', TONE_CHANCE, N_("Now one leap from goal"), NULL,
                   N_("1 leap from goal")},
    [ATTACKED] = {N_("Under attack"), '!', TONE_DANGER, N_("Now under attack"), NULL,
                  N_("! under attack")},
    {0},
};

void knightthrough_find_cues(const Rules *rules, const Position *position, Overlay *overlay)
{
    (void)rules;
    for (int board = 0; board < BOARDS; board++)
        for (Seat seat = 0; seat < 2; seat++) {
            const uint32_t *knights = boards_of(position)->knights[board];
            uint32_t covered = squares_covered(knights[other_seat(seat)], other_seat(seat));
            uint32_t goal = board == goal_board(seat) ? far_rank(seat) : 0;
            FOR_EACH_BIT (square, knights[seat]) {
                if (squares_covered(1U << square, seat) & goal)
                    add_cue(overlay, NEAR_GOAL, seat, board * SQUARES + square);
                if (has_bit(covered, square))
                    add_cue(overlay, ATTACKED, seat, board * SQUARES + square);
            }
        }
}
