#include "games/knightthrough/knightthrough.h"

#include <limits.h>

enum { BREAKTHROUGH = 2000 };

/* What makes one attack strong. A position's terms are one side's attack less the other's. A gate
 * is a square one leap from the goal. */
enum {
    ATTACKERS,
    GUARDS,
    ONE_LEAP_AWAY,
    TWO_LEAPS_AWAY,
    THREE_LEAPS_AWAY,
    UNGUARDED_RUNNERS,
    GUARDS_AT_HOME,
    GUARDED_GATES,
    OPEN_GATES,
    SUPPORTED,
    HANGING,
    PREY,
    HAS_THE_MOVE,
    TERM_COUNT
};

static const char *const TERM_NAMES[TERM_COUNT] = {
    NAMED(ATTACKERS),      NAMED(GUARDS),           NAMED(ONE_LEAP_AWAY),
    NAMED(TWO_LEAPS_AWAY), NAMED(THREE_LEAPS_AWAY), NAMED(UNGUARDED_RUNNERS),
    NAMED(GUARDS_AT_HOME), NAMED(GUARDED_GATES),    NAMED(OPEN_GATES),
    NAMED(SUPPORTED),      NAMED(HANGING),          NAMED(PREY),
    NAMED(HAS_THE_MOVE)};

/* Not fitted: self-play is mostly drawn, and the weights fitted from it played worse. */
static const int WEIGHTS[TERM_COUNT] = {
    [ATTACKERS] = 1200,      [GUARDS] = -1200,         [ONE_LEAP_AWAY] = 400,
    [TWO_LEAPS_AWAY] = 400,  [THREE_LEAPS_AWAY] = 200, [UNGUARDED_RUNNERS] = 8000,
    [GUARDS_AT_HOME] = -400, [GUARDED_GATES] = -300,   [OPEN_GATES] = 2000,
    [SUPPORTED] = 150,       [HANGING] = -1000,        [PREY] = 1000,
    [HAS_THE_MOVE] = 200,
};

static void add_attack(const Rules *rules, const Position *position, Seat attacker, int sign,
                       int *terms)
{
    const uint32_t *within = tables_of(rules)->within[attacker];
    const uint32_t *knights = boards_of(position)->knights[goal_board(attacker)];
    uint32_t own = knights[attacker];
    uint32_t guards = knights[other_seat(attacker)];
    if (!(own & within[min_int(turns_left(position, attacker), RANKS - 1)]))
        own = 0;
    uint32_t support = squares_covered(own, attacker);
    uint32_t guarded = squares_covered(guards, other_seat(attacker));
    uint32_t gates = within[1] & ~within[0];
    bool to_move = moves_next(position, attacker);
    terms[ATTACKERS] += sign * count_bits(own);
    terms[GUARDS] += sign * count_bits(guards);
    for (int leaps = 1; leaps <= 3; leaps++)
        terms[ONE_LEAP_AWAY + leaps - 1] += sign * count_bits(own & within[leaps]);
    terms[UNGUARDED_RUNNERS] += sign * ((own & gates & (to_move ? gates : ~guarded)) != 0);
    terms[GUARDS_AT_HOME] += sign * count_bits(guards & within[0]);
    terms[GUARDED_GATES] += sign * count_bits(gates & guarded);
    terms[OPEN_GATES] += sign * ((gates & support & ~guarded) != 0);
    terms[SUPPORTED] += sign * count_bits(own & support);
    terms[HANGING] += sign * (!to_move && own & guarded & ~support);
    terms[PREY] += sign * (to_move && guards & support & ~guarded);
    terms[HAS_THE_MOVE] += sign * to_move;
}

static void measure(const Rules *rules, const Position *position, Seat seat, int *terms)
{
    add_attack(rules, position, seat, 1, terms);
    add_attack(rules, position, other_seat(seat), -1, terms);
}

HOT static int evaluate(const Rules *rules, const Position *position, Seat seat)
{
    int terms[TERM_COUNT] = {0};
    measure(rules, position, seat, terms);
    return weigh(terms, rules->strategy->weights, TERM_COUNT);
}

/* The knights of one side on the two boards that count, and how far its attack has come. */
static int plain_strength(const Rules *rules, const Boards *boards, Seat seat)
{
    const uint32_t *within = tables_of(rules)->within[seat];
    uint32_t attackers = boards->knights[goal_board(seat)][seat];
    int strength = 50 * count_bits(attackers) +
                   50 * count_bits(boards->knights[goal_board(other_seat(seat))][seat]);
    for (int leaps = 1; leaps <= 3; leaps++)
        strength += 10 * count_bits(attackers & within[leaps]);
    return strength + (attackers & within[0] ? BREAKTHROUGH : 0);
}

static int plain(const Rules *rules, const Position *position, Seat seat)
{
    return plain_strength(rules, boards_of(position), seat) -
           plain_strength(rules, boards_of(position), other_seat(seat));
}

static bool breaks_through(Seat seat, Move move)
{
    return board_of_move(move) == goal_board(seat) &&
           has_bit(far_rank(seat), move_to(move) % SQUARES);
}

/* Level 2: a win, a capture or the longest advance. */
static int rule_of_thumb(const Rules *rules, const Position *position, Move move)
{
    (void)rules;
    if (move == PASS)
        return 0;
    if (breaks_through(position->seat, move))
        return BREAKTHROUGH;
    return captures(position, move)
               ? RANKS
               : abs(square_of(move_to(move)).rank - square_of(move_from(move)).rank);
}

/* The plain score for `seat` once its opponent has made the best reply on one board, or none. */
static int after_reply(const Rules *rules, const Position *position, Seat seat, int board)
{
    int worst = plain(rules, position, seat);
    Seat rival = other_seat(seat);
    uint32_t knights = boards_of(position)->knights[board][rival];
    FOR_EACH_BIT (from, knights)
        FOR_EACH_BIT (to, tables_of(rules)->leaps[rival][from] & ~knights) {
            Position after = *position;
            leap((Boards *)after.state, rival,
                 make_move(board * SQUARES + from, board * SQUARES + to, 0));
            worst = min_int(worst, plain(rules, &after, seat));
        }
    return worst;
}

/* Level 3: what a move gains over skipping its board, after the reply there. */
static int look_at_reply(const Rules *rules, const Position *position, Move move)
{
    if (move == PASS)
        return 0;
    if (breaks_through(position->seat, move))
        return INT_MAX;
    Position after = position_after(rules, position, move);
    return after_reply(rules, &after, position->seat, board_of_move(move)) -
           after_reply(rules, position, position->seat, board_of_move(move));
}

/* Board b never decides the game, so a move there has the effect of none. */
HOT static int candidates(const Rules *rules, const Position *position, Candidate *candidates)
{
    const KnightthroughRules *tables = tables_of(rules);
    const Boards *boards = boards_of(position);
    Seat seat = position->seat;
    int count = 0;
    for (Seat attacker = 0; attacker < 2; attacker++) {
        int board = goal_board(attacker);
        uint32_t own = has_bit(boards->played, board) ? 0 : boards->knights[board][seat];
        FOR_EACH_BIT (from, own)
            FOR_EACH_BIT (to, tables->leaps[seat][from] & ~own) {
                Move move = make_move(board * SQUARES + from, board * SQUARES + to, 0);
                if (breaks_through(seat, move)) {
                    candidates[0] = (Candidate){move, RANK_FORCING};
                    return 1;
                }
                int rank = attacker == seat ? 200 : 0;
                candidates[count++] =
                    (Candidate){move, captures(position, move) ? RANK_FORCING : rank};
            }
    }
    candidates[count++] = (Candidate){PASS, 100};
    return count;
}

/* A knight is one leap from winning, for either side. */
static bool in_danger(const Rules *rules, const Position *position)
{
    const KnightthroughRules *tables = tables_of(rules);
    const Boards *boards = boards_of(position);
    return (boards->knights[goal_board(0)][0] & tables->within[0][1]) |
           (boards->knights[goal_board(1)][1] & tables->within[1][1]);
}

static const LevelScale SCALE = {
#include "games/knightthrough/scale.h"
};

const Strategy knightthrough_strategy = {
    .policies = {NULL, rule_of_thumb, look_at_reply},
    .budgets = {.least = 300, .master = 2000000, .most = 12000000},
    .scale = &SCALE,
    .slack = 40,
    .plain = plain,
    .evaluate = evaluate,
    .measure = measure,
    .weights = WEIGHTS,
    .term_names = TERM_NAMES,
    .term_count = TERM_COUNT,
    .candidates = candidates,
    .in_danger = in_danger,
    .proof_aids = &knightthrough_proof_aids,
    .tuning = {.reduction = 100},
};
