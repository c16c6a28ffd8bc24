#include "games/chinesecheckers/crowd.h"

#include <limits.h>
#include <stdlib.h>

#include "games/chinesecheckers/hops.h"
#include "games/chinesecheckers/lead.h"
#include "games/chinesecheckers/pace.h"
#include "games/chinesecheckers/policies.h"
#include "model/history.h"

enum {
    FINISH = -8 * PACE_PER_MOVE,
    CAREFUL_OPTIONS = 8,    /* the moves whose follow-ups a careful move looks at */
    FOLLOW_UP_PERCENT = 75, /* the rivals may spoil a follow-up */
    RIVAL_PERCENT = 80,     /* holding up the leader helps the other rivals too */
    GOOD_PROSPECT = 3 * PACE_PER_MOVE / 2,
    MOST_CONTENDERS = 24,
    ROUNDS_AHEAD = 4,
    FIRST_IMPRESSION = 6, /* what the careful cost of a move counts for, in futures */
    NODES_A_MOVE = 2,     /* as charged to the budget: it spaces the levels out */
    FEWEST_FUTURES = 8,
    MOST_FUTURES = 5000
};

/* The schedule that an army falls behind only in a jam, in steps and rounds. */
enum {
    WHOLE_COURSE = 120,
    HOME_STRAIGHT = 40,
    GRACE_ROUNDS = 4,
    SLOWEST_GAIN = 3,
    SEEPING_WHIM = 300
};

/* A move and what it costs, in pace: the lower the better. */
typedef struct {
    Move move;
    int cost;
} Option;

/* Keeps the cheapest `room` in order, and returns their new number. */
static int keep_option(Option *options, int count, int room, Option option)
{
    if (count == room && option.cost >= options[count - 1].cost)
        return count;
    int place = min_int(count, room - 1);
    for (; place > 0 && options[place - 1].cost > option.cost; place--)
        options[place] = options[place - 1];
    options[place] = option;
    return min_int(count + 1, room);
}

static int cheapest_moves(const ChineseCheckersRules *checkers, const Board *board, Seat seat,
                          Option *options, int room)
{
    Move moves[MAX_MOVES];
    int count = list_moves(checkers, board, seat, moves);
    bool may_finish = vacancy_count(checkers, board, seat) <= 1;
    bool may_trap = may_trap_partner(checkers, board, seat);
    Pull pull;
    find_pull(&checkers->pace[seat], board->marbles[seat], &pull);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (may_trap && chinesecheckers_traps_partner(checkers, board, seat, moves[i]))
            continue;
        int cost = may_finish && finishes(checkers, board, seat, moves[i])
                       ? FINISH
                       : pace_change_by(&checkers->pace[seat], &pull, moves[i]);
        kept = keep_option(options, kept, room, (Option){moves[i], cost});
    }
    return kept;
}

/* Looks at the next move after each of the cheapest `width`, and sorts them by the two together. */
HOT static int careful_moves(const ChineseCheckersRules *checkers, const Board *board, Seat seat,
                             Option *options, int width)
{
    int count = cheapest_moves(checkers, board, seat, options, width);
    if (count > 0 && options[0].cost == FINISH)
        return 1;
    for (int i = 0; i < count; i++) {
        Option option = options[i];
        Option next = {PASS, 0};
        Board after = *board;
        shift_marble(checkers, &after, seat, option.move);
        cheapest_moves(checkers, &after, seat, &next, 1);
        option.cost += next.cost * FOLLOW_UP_PERCENT / 100;
        keep_option(options, i, width, option);
    }
    return count;
}

Move chinesecheckers_careful_move(const ChineseCheckersRules *checkers, const Board *board,
                                  Seat seat)
{
    Option options[CAREFUL_OPTIONS];
    return careful_moves(checkers, board, seat, options, CAREFUL_OPTIONS) ? options[0].move : PASS;
}

/* The seat's longest advances, by choice of marbles at the rear, with whims that `mood` decides. */
static int boldest_moves(const ChineseCheckersRules *checkers, const Board *board, Seat seat,
                         uint32_t mood, Option *options, int room)
{
    Move moves[MAX_MOVES];
    int count = list_moves(checkers, board, seat, moves);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        int whim = (int)(moves[i] * mood >> 27);
        int appeal = 10 * advance_score(checkers, seat, moves[i]) + whim;
        kept = keep_option(options, kept, room, (Option){moves[i], -appeal});
    }
    return kept;
}

HOT Move chinesecheckers_likely_move(const ChineseCheckersRules *checkers, const Board *board,
                                     Seat seat, int care, Random *random)
{
    Option options[MOST_CARE] = {{PASS, 0}};
    int count = boldest_moves(checkers, board, seat, (uint32_t)random_next(random), options, care);
    for (int i = 0; i < count && count > 1; i++) {
        Option option = options[i];
        Option next = {PASS, 0};
        Board after = *board;
        shift_marble(checkers, &after, seat, option.move);
        boldest_moves(checkers, &after, seat, 0, &next, 1);
        option.cost += next.cost * FOLLOW_UP_PERCENT / 100;
        keep_option(options, i, care, option);
    }
    return options[0].move;
}

/* Plays on from `move` for some rounds, and returns how far the seat's side then lags. Whoever
 * has finished is credited with each turn that it no longer needs. */
static int try_future(const ChineseCheckersRules *checkers, Board board, Seat seat, Move move,
                      Random random)
{
    int seats = checkers->rules.seat_count;
    make_move_on(checkers, &board, seat, move);
    for (int turn = 1; turn <= ROUNDS_AHEAD * seats; turn++) {
        Seat mover = (seat + turn) % seats;
        if (seat_in(board.finished, mover) || has_finished(checkers, &board, mover))
            board.pace[mover] -= PACE_PER_MOVE;
        else
            make_move_on(
                checkers, &board, mover,
                seat_in(checkers->rules.teams[seat], mover)
                    ? chinesecheckers_careful_move(checkers, &board, mover)
                    : chinesecheckers_likely_move(checkers, &board, mover, MOST_CARE, &random));
    }
    int leader = INT_MAX;
    FOR_EACH_BIT (rival, racing_rivals(checkers, &board, seat))
        leader = min_int(leader, side_lag(checkers, board.pace, rival));
    board.pace[seat] -= has_finished(checkers, &board, seat) ? PACE_PER_MOVE : 0;
    return side_lag(checkers, board.pace, seat) - leader * RIVAL_PERCENT / 100;
}

typedef struct {
    Move move;
    int64_t lag; /* summed over the futures tried */
} Contender;

static int compare_lags(const void *a, const void *b)
{
    const Contender *first = a;
    const Contender *second = b;
    return first->lag != second->lag ? (first->lag > second->lag) - (first->lag < second->lag)
                                     : (int)first->move - (int)second->move;
}

/* Drops the moves that are too far behind to catch up, and returns how many are left. Chance grows
 * with the root of the futures tried, and the longer the search, the surer it wants to be. */
static int weed_out(Contender *contenders, int count, int futures)
{
    qsort(contenders, count, sizeof *contenders, compare_lags);
    int64_t margin = (int64_t)(PACE_PER_MOVE * sqrt(futures + FIRST_IMPRESSION)) + 14 * futures;
    while (contenders[count - 1].lag - contenders[0].lag > margin)
        count--;
    return count;
}

/* No run of such moves can come back to where it began. */
static bool makes_progress(const ChineseCheckersRules *checkers, const Board *board, Seat seat,
                           Move move)
{
    int gain = gain_of(checkers, seat, move);
    return gain > 0 ||
           (gain == 0 && pace_change(&checkers->pace[seat], board->marbles[seat], move) < 0);
}

/* The best-looking moves that make progress; if none does, the best-looking of all. */
static int list_contenders(const ChineseCheckersRules *checkers, const Board *board, Seat seat,
                           Move previous, Contender *contenders)
{
    Option options[MAX_MOVES];
    int option_count = careful_moves(checkers, board, seat, options, MAX_MOVES);
    bool stuck = true;
    for (int i = 0; i < option_count; i++)
        stuck &= !makes_progress(checkers, board, seat, options[i].move);
    int count = 0;
    for (int i = 0; i < option_count && count < MOST_CONTENDERS; i++)
        if (stuck ? option_count == 1 || !backtracks(checkers, seat, options[i].move, previous)
                  : makes_progress(checkers, board, seat, options[i].move))
            contenders[count++] =
                (Contender){options[i].move, (int64_t)options[i].cost * FIRST_IMPRESSION};
    return count;
}

/* Armies that all keep to the middle can lock there, and no look of a few moves shows a way out. */
static bool is_jammed(const ChineseCheckersRules *checkers, const Board *board, Seat seat,
                      int moves_left)
{
    int rounds = MOVES_PER_SEAT - moves_left / checkers->rules.seat_count;
    int due = max_int(WHOLE_COURSE - SLOWEST_GAIN * (rounds - GRACE_ROUNDS), HOME_STRAIGHT);
    Option options[CAREFUL_OPTIONS] = {{PASS, 0}};
    careful_moves(checkers, board, seat, options, CAREFUL_OPTIONS);
    return chinesecheckers_distance_left(checkers, board, seat) > due &&
           options[0].cost > -GOOD_PROSPECT;
}

/* Ingalls's strategy cares nothing for the middle, so with a whim added it seeps round a jam. */
static Move seep(const ChineseCheckersRules *checkers, const Position *position, Move previous,
                 Random *random)
{
    Move moves[MAX_MOVES];
    int count = list_moves(checkers, board_of(position), position->seat, moves);
    Option best = {PASS, INT_MAX};
    for (int i = 0; i < count; i++) {
        int appeal = chinesecheckers_ingalls(&checkers->rules, position, moves[i]) +
                     random_below(random, SEEPING_WHIM);
        bool is_last_resort = backtracks(checkers, position->seat, moves[i], previous);
        keep_option(&best, 1, 1, (Option){moves[i], is_last_resort ? INT_MAX - 1 : -appeal});
    }
    return best.move;
}

Move chinesecheckers_move_in_crowd(const ChineseCheckersRules *checkers, const Position *position,
                                   Allowance *allowance)
{
    const Board *board = board_of(position);
    Seat seat = position->seat;
    Random random = {(allowance->seed ^ board->key) + allowance->moves_left};
    Contender contenders[MOST_CONTENDERS] = {{PASS, 0}};
    int count = list_contenders(checkers, board, seat, allowance->previous, contenders);
    if (count == 0 || is_jammed(checkers, board, seat, allowance->moves_left))
        return seep(checkers, position, allowance->previous, &random);

    int nodes_a_future = ROUNDS_AHEAD * checkers->rules.seat_count * NODES_A_MOVE;

    /* A small budget is better spent on a few moves. */
    uint64_t affordable = 2 + allowance->nodes / nodes_a_future / FEWEST_FUTURES;
    count = affordable < (uint64_t)count ? (int)affordable : count;

    /* Every move meets the same whims, so that luck cancels out. */
    bool going = true;
    for (int futures = 1; going && count > 1 && futures <= MOST_FUTURES; futures++) {
        Random whims = {random_next(&random)};
        for (int i = 0; i < count; i++)
            contenders[i].lag += try_future(checkers, *board, seat, contenders[i].move, whims);
        going = allowance->spend(allowance, (uint64_t)nodes_a_future * count);
        count = weed_out(contenders, count, futures);
    }
    return contenders[0].move;
}
