#include "games/ploy/ploy.h"

#include "model/strategy.h"

static int plain(const Rules *rules, const Position *position, Seat seat)
{
    int score = 0;
    for (Seat colour = 0; colour < rules->seat_count; colour++)
        score += (seat_in(rules->teams[seat], colour) ? 100 : -100) *
                 set_count(&board_of(position)->pieces[colour]);
    return score;
}

static bool hand_turn(const Rules *rules, Position *position, Seat seat)
{
    ploy_begin_turn(arena_of(rules), position, seat);
    return position->seat == seat;
}

const Strategy ploy_strategy = {
    .budgets = {1000, 5000, 25000, 125000},
    .plain = plain,
    .evaluate = plain,
    .hand_turn = hand_turn,
    .tuning = {.reduction = 100, .late_moves = 8},
};
