#include "games/ttcc4/patterns.h"

#include <stdlib.h>

#define MIDDLE UINT64_C(0x0000000008000000)  /* d4 */
#define CORNERS UINT64_C(0x0000001400140000) /* c3, e3, c5 and e5 */
#define TOP_ROW UINT64_C(0x00000000001c0000) /* c3 to e3 */

enum { CERTAIN_WIN = 3000 };

/* Each feature has two terms: for the side to move, and for the side that waits. */
enum { MOVER, WAITER, ROLES };

// clang-format off
#define FEATURES(X) \
    X(MIDDLE_SQUARE) X(CORNER_SQUARES) X(DISKS_IN_CENTRE) X(PIECES_IN_CENTRE) X(TOP_SQUARES) \
    X(OPEN_ONES) X(OPEN_TWOS) X(BLOCKED_TWOS) X(GAPS_BELOW_CHUTE) \
    X(KNIGHT_REACH) X(CHECKER_REACH) X(PAWN_REACH) X(KNIGHT_HOME) X(CHECKER_HOME) X(PAWN_HOME) \
    X(PAWN_IN_CENTRE) X(CAPTURES_IN_CENTRE) X(PIECES_ATTACKED) X(DROPS_IN_CENTRE) X(THREAT)

#define TERMS(name) name, WAITERS_##name,
#define NAME(name) NAMED(name),

enum { FEATURES(TERMS) TERM_COUNT };

static const char *const TERM_NAMES[TERM_COUNT] = {FEATURES(NAME)};

/* Fitted by tools/fit. */
static const int WEIGHTS[TERM_COUNT] = {
    [MIDDLE_SQUARE] = 176, 26,
    [CORNER_SQUARES] = -95, 258,
    [DISKS_IN_CENTRE] = 2855, 2850,
    [PIECES_IN_CENTRE] = -282, -479,
    [TOP_SQUARES] = -69, -400,
    [OPEN_ONES] = 201, 421,
    [OPEN_TWOS] = 349, 605,
    [BLOCKED_TWOS] = -54, 56,
    [GAPS_BELOW_CHUTE] = -350, 546,
    [KNIGHT_REACH] = 84, -44,
    [CHECKER_REACH] = 1141, 1132,
    [PAWN_REACH] = 334, 146,
    [KNIGHT_HOME] = -214, -497,
    [CHECKER_HOME] = 224, -242,
    [PAWN_HOME] = -784, -1194,
    [PAWN_IN_CENTRE] = 1163, 1485,
    [CAPTURES_IN_CENTRE] = 1695, 1111,
    [PIECES_ATTACKED] = -102, -109,
    [DROPS_IN_CENTRE] = 676, -76,
    [THREAT] = 0, 1000,
};
// clang-format on

static uint64_t pieces_of(const Board *board, Seat seat)
{
    const uint8_t *place = board->place[seat];
    return (bit(place[KNIGHT]) | bit(place[CHECKER]) | bit(place[PAWN])) & GRID;
}

/* The lines that one side has to itself, with one or with two squares taken. */
static int open_lines(const Rules *rules, const Board *board, Seat seat, int taken)
{
    const Pattern *own = pattern_of(rules, board->side[seat]);
    return count_bits(own->lines[taken] &
                      pattern_of(rules, board->side[other_seat(seat)])->lines[0]);
}

static void count_features(const Rules *rules, const Board *board, Seat seat, int *counts)
{
    uint64_t own = board->side[seat];
    uint64_t enemies = board->side[other_seat(seat)];
    uint64_t pieces = pieces_of(board, seat);
    uint64_t gaps = pattern_of(rules, own)->gaps;
    uint64_t drops = landings(board);
    counts[MIDDLE_SQUARE] = (own & MIDDLE) != 0;
    counts[CORNER_SQUARES] = count_bits(own & CORNERS);
    counts[DISKS_IN_CENTRE] = count_bits(own & ~pieces & CENTRE);
    counts[PIECES_IN_CENTRE] = count_bits(pieces & CENTRE);
    counts[TOP_SQUARES] = count_bits(own & TOP_ROW);
    counts[OPEN_ONES] = open_lines(rules, board, seat, 1);
    counts[OPEN_TWOS] = open_lines(rules, board, seat, 2);
    counts[BLOCKED_TWOS] = count_bits(gaps & enemies);
    counts[GAPS_BELOW_CHUTE] = count_bits(gaps & drops >> STRIDE);
    for (Kind kind = KNIGHT; kind < DISK; kind++) {
        counts[KNIGHT_REACH + ROLES * kind] =
            count_bits(destinations(rules, board, seat, kind) & CENTRE);
        counts[KNIGHT_HOME + ROLES * kind] = board->place[seat][kind] == home_of(seat, kind);
    }
    counts[PAWN_IN_CENTRE] = has_bit(CENTRE, board->place[seat][PAWN]);
    uint64_t targets = destinations(rules, board, seat, KNIGHT) & enemies;
    FOR_EACH_BIT (to, jumps_of(board, seat))
        targets |= bit((board->place[seat][CHECKER] + to) / 2);
    counts[CAPTURES_IN_CENTRE] = count_bits(targets & CENTRE);
    counts[PIECES_ATTACKED] = count_bits(targets & pieces_of(board, other_seat(seat)));
    counts[DROPS_IN_CENTRE] = count_bits(drops & CENTRE);
    counts[THREAT] = threats_of(rules, board, seat) != 0;
}

static void measure(const Rules *rules, const Position *position, Seat seat, int *terms)
{
    count_features(rules, board_of(position), position->seat, terms + MOVER);
    count_features(rules, board_of(position), other_seat(position->seat), terms + WAITER);
    int sign = seat == position->seat ? 1 : -1;
    for (int i = 0; i < TERM_COUNT; i++)
        terms[i] *= i % ROLES == MOVER ? sign : -sign;
}

HOT static int evaluate(const Rules *rules, const Position *position, Seat seat)
{
    int terms[TERM_COUNT];
    measure(rules, position, seat, terms);
    return weigh(terms, rules->strategy->weights, TERM_COUNT);
}

static int plain(const Rules *rules, const Position *position, Seat seat)
{
    const Board *board = board_of(position);
    Seat rival = other_seat(seat);
    return 10 * (open_lines(rules, board, seat, 1) - open_lines(rules, board, rival, 1)) +
           20 * (open_lines(rules, board, seat, 2) - open_lines(rules, board, rival, 2));
}

static Cell arrival_of(const Board *board, Move move)
{
    return move_from(move) == NO_CELL ? landing_of(board, move_to(move)) : move_to(move);
}

static bool makes_three(const Rules *rules, const Board *board, Seat seat, Move move)
{
    uint64_t staying = board->side[seat] & ~(move_from(move) == NO_CELL ? 0 : bit(move_from(move)));
    return has_bit(pattern_of(rules, staying)->gaps, arrival_of(board, move));
}

static int steps_from_middle(Cell cell)
{
    return max_int(abs(cell / STRIDE - SIZE / 2), abs(cell % STRIDE - SIZE / 2));
}

/* How much nearer to the middle a move brings a piece, or a disk from its chute's mouth. */
static int advance_of(const Board *board, Move move)
{
    Cell from = move_from(move) == NO_CELL ? move_to(move) : move_from(move);
    return steps_from_middle(from) - steps_from_middle(arrival_of(board, move));
}

/* Level 2: a win, a capture or the longest advance of a piece. */
static int rule_of_thumb(const Rules *rules, const Position *position, Move move)
{
    const Board *board = board_of(position);
    if (move == PASS)
        return -SIZE;
    if (makes_three(rules, board, position->seat, move))
        return CERTAIN_WIN;
    if (move_from(move) == NO_CELL)
        return 0;
    return captures(position, move) ? SIZE : advance_of(board, move);
}

HOT static int forcing(const Rules *rules, const Position *position, Candidate *candidates)
{
    const Board *board = board_of(position);
    if (!threats_of(rules, board, position->seat))
        return 0;
    Move moves[MAX_MOVES];
    rules->mechanics->generate(rules, position, moves);
    const Move *move = moves;
    while (!makes_three(rules, board, position->seat, *move))
        move++;
    candidates[0] = (Candidate){*move, RANK_FORCING};
    return 1;
}

HOT static int candidates(const Rules *rules, const Position *position, Candidate *candidates)
{
    if (forcing(rules, position, candidates))
        return 1;
    const Board *board = board_of(position);
    Seat seat = position->seat;
    uint64_t threatened = threats_of(rules, board, other_seat(seat));
    Move moves[MAX_MOVES];
    int count = rules->mechanics->generate(rules, position, moves);
    for (int i = 0; i < count; i++) {
        Move move = moves[i];
        int rank = move == PASS ? -300 : 100 * advance_of(board, move);
        if (move != PASS &&
            (captures(position, move) || has_bit(threatened, arrival_of(board, move))))
            rank += threatened ? RANK_FORCING + 1000 : 800;
        candidates[i] = (Candidate){move, rank};
    }
    return count;
}

HOT static bool in_danger(const Rules *rules, const Position *position)
{
    return threats_of(rules, board_of(position), other_seat(position->seat));
}

static const LevelScale SCALE = {
#include "games/ttcc4/scale.h"
};

const Strategy ttcc4_strategy = {
    .policies = {NULL, rule_of_thumb, NULL},
    .budgets = {.least = 10, .master = 600000, .most = 10000000},
    .scale = &SCALE,
    .slack = 80,
    .plain = plain,
    .evaluate = evaluate,
    .measure = measure,
    .weights = WEIGHTS,
    .term_names = TERM_NAMES,
    .term_count = TERM_COUNT,
    .candidates = candidates,
    .forcing = forcing,
    .in_danger = in_danger,
    .proof_aids = &ttcc4_proof_aids,
    .tuning = {.reduction = 80, .aspiration = 40},
};
