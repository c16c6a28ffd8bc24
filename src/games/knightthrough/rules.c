#include "games/knightthrough/knightthrough.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/random.h"

HOT static int generate(const Rules *rules, const Position *position, Move *moves)
{
    const uint32_t *leaps = tables_of(rules)->leaps[position->seat];
    const Boards *boards = boards_of(position);
    int count = 0;
    for (int board = 0; board < BOARDS; board++) {
        if (has_bit(boards->played, board))
            continue;
        uint32_t own = boards->knights[board][position->seat];
        FOR_EACH_BIT (from, own)
            FOR_EACH_BIT (to, leaps[from] & ~own)
                moves[count++] = make_move(board * SQUARES + from, board * SQUARES + to, 0);
    }
    moves[count++] = PASS;
    return count;
}

static bool has_broken_through(const Boards *boards, Seat seat)
{
    return boards->knights[goal_board(seat)][seat] & far_rank(seat);
}

void knightthrough_give_move(Position *position, Seat seat)
{
    const Boards *boards = boards_of(position);
    give_turn(position, seat);
    if (has_broken_through(boards, 0))
        end_game(position, seat_set(0));
    else if (has_broken_through(boards, 1))
        end_game(position, seat_set(1));
    else if (boards->step == LAST_STEP)
        end_game(position, 0);
}

static void apply(const Rules *rules, const Position *position, Move move, Position *after)
{
    (void)rules;
    Seat seat = position->seat;
    Boards *boards = STATE_OF(Boards, after);
    *boards = *boards_of(position);
    if (move == PASS) {
        boards->played = 0;
        boards->step++;
        knightthrough_give_move(after, other_seat(seat));
        return;
    }
    leap(boards, seat, move);
    knightthrough_give_move(after, seat);
}

static uint64_t key(const Rules *rules, const Position *position)
{
    (void)rules;
    const Boards *boards = boards_of(position);
    uint64_t hash = scramble(boards->step << 4 | boards->played << 1 | position->seat);
    for (int board = 0; board < BOARDS; board++)
        hash = scramble(hash ^
                        ((uint64_t)boards->knights[board][0] << 32 | boards->knights[board][1]));
    return hash;
}

static bool is_leap(Cell from, Cell to)
{
    return abs((square_of(to).file - square_of(from).file) *
               (square_of(to).rank - square_of(from).rank)) == 2;
}

static bool is_forwards(Seat seat, Cell from, Cell to)
{
    return (to > from) == (seat == 0);
}

static bool allows(const Rules *rules, const Position *position, Move move, Problem *objection)
{
    (void)rules;
    if (move == PASS)
        return true;
    const Boards *boards = boards_of(position);
    Seat seat = position->seat;
    Cell from = move_from(move);
    Cell to = move_to(move);
    int board = from / SQUARES;
    if (from == NO_CELL || to / SQUARES != board || move_detail(move) != 0)
        return refuse(objection, _("A knight stays on its own board"));
    if (has_bit(boards->played, board))
        return refuse(objection, _("You have already moved on board %c in this turn"),
                      board_letter(board));
    if (has_bit(boards->knights[board][other_seat(seat)], from % SQUARES))
        return refuse(objection, _("The knight on %s is your opponent's"), name_of(from).text);
    if (!has_bit(boards->knights[board][seat], from % SQUARES))
        return refuse(objection, _("There is no knight on %s of board %c"), name_of(from).text,
                      board_letter(board));
    if (!is_leap(from, to))
        return refuse(objection, _("A knight leaps two squares one way and one sideways"));
    if (!is_forwards(seat, from, to))
        return refuse(objection, _("A knight leaps only forwards"));
    return !has_bit(boards->knights[board][seat], to % SQUARES) ||
           refuse(objection, _("Your own knight is on %s"), name_of(to).text);
}

static const Mechanics MECHANICS = {
    .generate = generate, .apply = apply, .key = key, .allows = allows};

static void measure_distances(KnightthroughRules *tables, Seat seat)
{
    uint32_t *within = tables->within[seat];
    within[0] = far_rank(seat);
    for (int leaps = 1; leaps < RANKS; leaps++) {
        within[leaps] = within[leaps - 1];
        for (Cell from = 0; from < SQUARES; from++)
            if (tables->leaps[seat][from] & within[leaps - 1])
                within[leaps] |= 1U << from;
    }
}

Rules *knightthrough_prepare(const Options *options)
{
    (void)options;
    KnightthroughRules *tables = allocate(1, sizeof *tables);
    for (Seat seat = 0; seat < 2; seat++)
        for (Cell from = 0; from < SQUARES; from++)
            for (Cell to = 0; to < SQUARES; to++)
                if (is_leap(from, to) && is_forwards(seat, from, to))
                    tables->leaps[seat][from] |= 1U << to;
    measure_distances(tables, 0);
    measure_distances(tables, 1);

    Rules *rules = &tables->rules;
    rules->mechanics = &MECHANICS;
    rules->strategy = &knightthrough_strategy;
    rules->seat_count = 2;
    Boards *start = (Boards *)rules->start.state;
    uint32_t two_ranks = (1U << KNIGHTS) - 1;
    start->step = 1;
    for (int board = 0; board < BOARDS; board++) {
        start->knights[board][0] = two_ranks;
        start->knights[board][1] = two_ranks << (SQUARES - KNIGHTS);
    }
    return rules;
}
