#include "games/ttcc4/ttcc4.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"

HOT static int generate(const Rules *rules, const Position *position, Move *moves)
{
    const Board *board = board_of(position);
    Seat seat = position->seat;
    int count = 0;
    FOR_EACH_BIT (mouth, open_chutes(board))
        moves[count++] = make_move(NO_CELL, mouth, 0);
    for (Kind kind = KNIGHT; kind < DISK; kind++)
        FOR_EACH_BIT (to, destinations(rules, board, seat, kind))
            moves[count++] = make_move(board->place[seat][kind], to, 0);
    moves[count++] = PASS;
    return count;
}

HOT static int count(const Rules *rules, const Position *position)
{
    const Board *board = board_of(position);
    Seat seat = position->seat;
    return 1 + count_bits(open_chutes(board)) +
           count_bits(destinations(rules, board, seat, KNIGHT)) +
           count_bits(destinations(rules, board, seat, CHECKER)) +
           count_bits(destinations(rules, board, seat, PAWN));
}

static bool has_three(uint64_t pieces)
{
    return threes_along(pieces, 1) | threes_along(pieces, STRIDE - 1) |
           threes_along(pieces, STRIDE) | threes_along(pieces, STRIDE + 1);
}

void ttcc4_begin_turn(Position *position, Seat seat)
{
    const Board *board = board_of(position);
    give_turn(position, seat);
    if (has_three(board->side[other_seat(seat)]))
        end_game(position, seat_set(other_seat(seat)));
    else if (has_three(board->side[seat]))
        end_game(position, seat_set(seat));
    else if (board->step == LAST_STEP)
        end_game(position, 0);
}

/* A captured piece returns to its home. A captured disk leaves the game. */
static void capture(Board *board, Seat victim, Cell cell)
{
    Kind kind = kind_on(board, victim, cell);
    board->side[victim] ^= bit(cell);
    if (kind != DISK) {
        board->place[victim][kind] = (uint8_t)home_of(victim, kind);
        board->side[victim] |= bit(home_of(victim, kind));
    }
}

static void move_piece(Board *board, Seat seat, Move move)
{
    Kind kind = kind_on(board, seat, move_from(move));
    Cell target = target_of(kind, move);
    if (has_bit(board->side[other_seat(seat)], target))
        capture(board, other_seat(seat), target);
    board->side[seat] ^= bit(move_from(move)) | bit(move_to(move));
    board->place[seat][kind] = (uint8_t)move_to(move);
}

HOT static void apply(const Rules *rules, const Position *position, Move move, Position *after)
{
    (void)rules;
    Board *board = STATE_OF(Board, after);
    *board = *board_of(position);
    if (move_from(move) != NO_CELL)
        move_piece(board, position->seat, move);
    else if (move != PASS)
        board->side[position->seat] |= bit(landing_of(board, move_to(move)));
    board->step++;
    ttcc4_begin_turn(after, other_seat(position->seat));
}

static uint64_t key(const Rules *rules, const Position *position)
{
    (void)rules;
    return key_with(position, board_of(position)->step);
}

static bool may_drop(const Board *board, Cell mouth, Problem *objection)
{
    if (!has_bit(MOUTHS, mouth))
        return refuse(objection, _("The chutes are c, d and e"));
    return has_bit(open_chutes(board), mouth) ||
           refuse(objection, _("That chute is closed while %s is occupied"), name_of(mouth).text);
}

static bool moves_like(Kind kind, Cell from, Cell to)
{
    int rows = abs(to / STRIDE - from / STRIDE);
    int columns = abs(to % STRIDE - from % STRIDE);
    if (kind == KNIGHT)
        return rows * columns == 2;
    return kind == PAWN ? rows + columns == 1 : rows == 1 && columns == 1;
}

static bool may_jump(const Board *board, Seat seat, Move move, Problem *objection)
{
    Cell over = target_of(CHECKER, move);
    Cell to = move_to(move);
    if (!has_bit(board->side[other_seat(seat)], over))
        return refuse(objection, _("A checker jumps only over an enemy, and there is none on %s"),
                      name_of(over).text);
    if (has_bit(occupied(board), to))
        return refuse(objection, _("A jump must land on an empty square, and %s is taken"),
                      name_of(to).text);
    return !has_bit(others_homes(seat), to) ||
           refuse(objection, _("A checker may not land on %s, which is another piece's home"),
                  name_of(to).text);
}

static bool may_move(const Board *board, Seat seat, Kind kind, Move move, Problem *objection)
{
    static const char *const GAITS[] = {
        [KNIGHT] = N_("A knight leaps two squares one way and one sideways"),
        [CHECKER] = N_("A checker moves one square diagonally, or jumps over an enemy"),
        [PAWN] = N_("A pawn moves one square orthogonally: up, down, left or right"),
    };
    Cell from = move_from(move);
    Cell to = move_to(move);
    if (kind == CHECKER && is_jump(move) && abs(to % STRIDE - from % STRIDE) == 2)
        return may_jump(board, seat, move, objection);
    if (!moves_like(kind, from, to))
        return refuse(objection, "%s", _(GAITS[kind]));
    if (!has_bit(FIELD, to))
        return refuse(objection, _("%s is outside the field, which runs from b2 to f6"),
                      name_of(to).text);
    if (has_bit(board->side[seat], to))
        return refuse(objection, _("Your own piece is on %s"), name_of(to).text);
    if (kind == KNIGHT || !has_bit(occupied(board), to))
        return true;
    return refuse(objection, "%s",
                  kind == PAWN ? _("A pawn never captures")
                               : _("A checker captures only by jumping over a piece"));
}

static bool allows(const Rules *rules, const Position *position, Move move, Problem *objection)
{
    (void)rules;
    const Board *board = board_of(position);
    Seat seat = position->seat;
    Cell from = move_from(move);
    if (move == PASS)
        return true;
    if (move_to(move) == NO_CELL || move_detail(move) != 0)
        return refuse(objection, _("Move a piece, drop a disk or pass"));
    if (from == NO_CELL)
        return may_drop(board, move_to(move), objection);
    if (!has_bit(occupied(board), from))
        return refuse(objection, _("There is no piece on %s"), name_of(from).text);
    if (!has_bit(board->side[seat], from))
        return refuse(objection, _("The piece on %s is your opponent's"), name_of(from).text);
    Kind kind = kind_on(board, seat, from);
    if (kind == DISK)
        return refuse(objection, _("A disk never moves again once it has fallen"));
    return may_move(board, seat, kind, move, objection);
}

static const Mechanics MECHANICS = {
    .generate = generate, .count = count, .apply = apply, .key = key, .allows = allows};

Rules *ttcc4_prepare(const Options *options)
{
    (void)options;
    Ttcc4Rules *tables = allocate(1, sizeof *tables);
    Rules *rules = &tables->rules;
    rules->mechanics = &MECHANICS;
    rules->strategy = &ttcc4_strategy;
    rules->seat_count = 2;
    Board *start = (Board *)rules->start.state;
    start->step = 1;
    for (Kind kind = KNIGHT; kind < DISK; kind++) {
        FOR_EACH_BIT (from, GRID)
            FOR_EACH_BIT (to, FIELD)
                if (moves_like(kind, from, to))
                    tables->reach[kind][from] |= bit(to);
        for (Seat seat = 0; seat < 2; seat++) {
            start->place[seat][kind] = (uint8_t)home_of(seat, kind);
            start->side[seat] |= bit(home_of(seat, kind));
        }
    }
    ttcc4_study_patterns(tables);
    return rules;
}
