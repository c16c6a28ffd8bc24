#include "games/chinesecheckers/chinesecheckers.h"

#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "games/chinesecheckers/hops.h"
#include "games/chinesecheckers/pace.h"

static bool is_filled(const Board *board, Cell hole)
{
    return set_has(&board->filled, hole);
}

/* Where chains of hops lead from one hole, nearest first. */
typedef struct {
    uint8_t holes[HOLES]; /* the first is the start */
    uint8_t came_from[HOLES];
    int count;
} Reach;

static void follow_hops(const ChineseCheckersRules *checkers, const Board *board, Cell start,
                        Reach *reach)
{
    WideSet closed = board->filled;
    reach->holes[0] = (uint8_t)start;
    int count = 1;
    for (int i = 0; i < count; i++) {
        Cell from = reach->holes[i];
        for (int way = 0; way < WAYS; way++) {
            Cell to = checkers->beyond[from][way];
            if (is_filled(board, checkers->neighbour[from][way]) && !set_has(&closed, to)) {
                set_add(&closed, to);
                reach->came_from[to] = (uint8_t)from;
                reach->holes[count++] = (uint8_t)to;
            }
        }
    }
    reach->count = count;
}

HOT static int generate(const Rules *rules, const Position *position, Move *moves)
{
    int count = list_moves(checkers_rules(rules), board_of(position), position->seat, moves);
    if (count == 0)
        moves[count++] = PASS;
    return count;
}

HOT static int count(const Rules *rules, const Position *position)
{
    const ChineseCheckersRules *checkers = checkers_rules(rules);
    const Board *board = board_of(position);
    Seat seat = position->seat;
    int moves = 0;
    FOR_EACH_MEMBER (from, board->marbles[seat]) {
        WideSet steps = steps_from(checkers, board, seat, from);
        moves += set_count(&steps) + count_bits(hops_from(checkers, board, seat, from));
    }
    return max_int(moves, 1);
}

Path chinesecheckers_path(const ChineseCheckersRules *checkers, const Board *board, Move move)
{
    Cell from = move_from(move);
    Cell to = move_to(move);
    for (int way = 0; way < WAYS; way++)
        if (checkers->neighbour[from][way] == to)
            return (Path){{(uint8_t)from, (uint8_t)to}, 2};

    Reach reach = {0};
    follow_hops(checkers, board, from, &reach);
    Path path = {0};
    for (int i = 1; i < reach.count; i++)
        if (reach.holes[i] == to)
            path.length = 1;
    for (Cell hole = to; path.length > 0 && hole != from; hole = reach.came_from[hole])
        path.length++;
    for (int i = path.length - 1; i >= 0; i--, to = reach.came_from[to])
        path.holes[i] = (uint8_t)to;
    return path;
}

bool chinesecheckers_can_hop(const ChineseCheckersRules *checkers, const Board *board, Cell start,
                             Cell from, Cell to)
{
    for (int way = 0; way < WAYS; way++)
        if (checkers->beyond[from][way] == to)
            return is_filled(board, checkers->neighbour[from][way]) &&
                   (to == start || !is_filled(board, to));
    return false;
}

static Seat next_seat(const ChineseCheckersRules *checkers, Seat seat)
{
    return seat + 1 == checkers->rules.seat_count ? 0 : seat + 1;
}

/* The seat that just moved is judged first, then the others in order of play. */
void chinesecheckers_begin_turn(const ChineseCheckersRules *checkers, Position *position, Seat seat)
{
    give_turn(position, seat);
    Seat judged = (seat == 0 ? checkers->rules.seat_count : seat) - 1;
    for (int i = 0; i < checkers->rules.seat_count && !position->over; i++) {
        if (has_finished(checkers, board_of(position), judged))
            end_game(position, seat_set(judged));
        judged = next_seat(checkers, judged);
    }
}

void chinesecheckers_place(Board *board, Cell hole, Seat seat)
{
    set_add(&board->filled, OUTSIDE);
    set_add(&board->filled, hole);
    set_add(&board->marbles[seat], hole);
    board->key ^= marble_key(hole, seat);
}

void chinesecheckers_take_stock(const ChineseCheckersRules *checkers, Board *board)
{
    memset(board->taken, 0, sizeof board->taken);
    for (Seat seat = 0; seat < checkers->rules.seat_count; seat++) {
        board->pace[seat] = chinesecheckers_pace(&checkers->pace[seat], &board->marbles[seat]);
        FOR_EACH_MEMBER (hole, board->marbles[seat])
            flip_spot(checkers, board->taken, hole);
    }
}

HOT static void apply(const Rules *rules, const Position *position, Move move, Position *after)
{
    Board *board = STATE_OF(Board, after);
    *board = *board_of(position);
    make_move_on(checkers_rules(rules), board, position->seat, move);
    chinesecheckers_begin_turn(checkers_rules(rules), after,
                               next_seat(checkers_rules(rules), position->seat));
}

static uint64_t key(const Rules *rules, const Position *position)
{
    (void)rules;
    return board_of(position)->key ^ scramble(position->seat);
}

static bool may_pass(const Rules *rules, const Position *position, Problem *objection)
{
    Move moves[MAX_MOVES];
    generate(rules, position, moves);
    return moves[0] == PASS || refuse(objection, _("You have a move to make, so you may not pass"));
}

static bool leads_to(const ChineseCheckersRules *checkers, const Board *board, Cell from, Cell to)
{
    return set_has(&checkers->adjacent[from], to) ||
           (lattice_of(checkers, from) == lattice_of(checkers, to) &&
            has_bit(hop_closure(checkers, board, from), checkers->spot[to] % 64));
}

static bool allows(const Rules *rules, const Position *position, Move move, Problem *objection)
{
    const ChineseCheckersRules *checkers = checkers_rules(rules);
    const Board *board = board_of(position);
    Cell from = move_from(move);
    Cell to = move_to(move);
    if (move == PASS)
        return may_pass(rules, position, objection);
    if (from == NO_CELL || to == NO_CELL || move_detail(move) != 0)
        return refuse(objection, _("A marble goes from one hole to another"));
    if (!is_filled(board, from))
        return refuse(objection, _("There is no marble on %s"), name_of(checkers, from).text);
    if (owner_of(board, from) != position->seat)
        return refuse(objection, _("The marble on %s is not yours"), name_of(checkers, from).text);
    if (from == to)
        return refuse(objection, _("A marble may not stop where it began"));
    if (is_filled(board, to))
        return refuse(objection, _("There is already a marble on %s"), name_of(checkers, to).text);
    if (!leads_to(checkers, board, from, to))
        return refuse(objection, _("No step or chain of hops leads from %s to %s"),
                      name_of(checkers, from).text, name_of(checkers, to).text);
    return set_has(&checkers->may_rest[position->seat], to) ||
           refuse(objection, _("You may pass through %s, but not stop in another team's triangle"),
                  name_of(checkers, to).text);
}

static int rank(const Rules *rules, const Position *position, Seat seat)
{
    return chinesecheckers_distance_left(checkers_rules(rules), board_of(position), seat);
}

static const Mechanics MECHANICS = {.generate = generate,
                                    .count = count,
                                    .apply = apply,
                                    .key = key,
                                    .allows = allows,
                                    .rank = rank};

Rules *chinesecheckers_prepare(const Options *options)
{
    ChineseCheckersRules *checkers = allocate(1, sizeof *checkers);
    Rules *rules = &checkers->rules;
    rules->mechanics = &MECHANICS;
    rules->strategy = &chinesecheckers_strategy;
    rules->seat_count = options->chosen[OPTION_PLAYERS] + 1;
    chinesecheckers_survey(checkers, options->chosen[OPTION_REST] == REST_ANYWHERE);
    for (Seat seat = 0; seat < rules->seat_count; seat++)
        for (Cell hole = 0; hole < HOLES; hole++)
            if (is_home(checkers, seat, hole))
                chinesecheckers_place((Board *)rules->start.state, hole, seat);
    chinesecheckers_set_pace(checkers, chinesecheckers_pace_weights(rules->seat_count),
                             checkers->pace);
    chinesecheckers_set_pace(checkers, chinesecheckers_pace_weights(1), checkers->pace_alone);
    chinesecheckers_take_stock(checkers, (Board *)rules->start.state);
    return rules;
}
