/* Who is ahead, when teams may have partners, or have finished. */
#pragma once

#include "games/chinesecheckers/chinesecheckers.h"

/* Partners finish with the slower of them, but the faster may yet be held up. */
static inline int side_lag(const ChineseCheckersRules *checkers, const int lags[MAX_SEATS],
                           Seat seat)
{
    Seat partner = partner_of(checkers, seat);
    if (partner == NO_SEAT)
        return lags[seat];
    return (2 * max_int(lags[seat], lags[partner]) + min_int(lags[seat], lags[partner])) / 3;
}

/* The seats that race against this one. A place that has been taken is no longer raced for. */
static inline SeatSet racing_rivals(const ChineseCheckersRules *checkers, const Board *board,
                                    Seat seat)
{
    SeatSet rivals = rivals_of(&checkers->rules, seat);
    return checkers->finish == FINISH_PLACES ? rivals & (SeatSet)~board->finished : rivals;
}

/* How much less the seat's side lags than its rivals do on average. */
static inline int lead_of(const ChineseCheckersRules *checkers, const Board *board,
                          const int lags[MAX_SEATS], Seat seat)
{
    int left[MAX_SEATS] = {0};
    for (Seat other = 0; other < checkers->rules.seat_count; other++)
        left[other] = seat_in(board->finished, other) ? 0 : lags[other];
    SeatSet rivals = racing_rivals(checkers, board, seat);
    int sum = 0;
    FOR_EACH_BIT (rival, rivals)
        sum += side_lag(checkers, left, rival);
    return sum / max_int(count_bits(rivals), 1) - side_lag(checkers, left, seat);
}
