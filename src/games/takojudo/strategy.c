#include "games/takojudo/takojudo.h"

#include "model/strategy.h"

static int plain(const Rules *rules, const Position *position, Seat seat)
{
    const Mat *mat = mat_of(rules);
    return 100 * (takojudo_count_in_sight(mat, board_of(position), seat) -
                  takojudo_count_in_sight(mat, board_of(position), other_seat(seat)));
}

const Strategy takojudo_strategy = {
    .budgets = {1000, 5000, 25000, 125000},
    .plain = plain,
    .evaluate = plain,
    .tuning = {.reduction = 100, .late_moves = 8},
};
