/* What the solver may rely on. The boards never touch and a move on each is optional, so the game
 * is a race between White's attack on board a and Black's on board c. */
#include "games/knightthrough/knightthrough.h"

#include "base/random.h"

static void isolate(Position *position, Seat attacker)
{
    Boards *boards = (Boards *)position->state;
    for (int board = 0; board < BOARDS; board++)
        if (board != goal_board(attacker))
            boards->knights[board][0] = boards->knights[board][1] = 0;
    boards->played &= (uint8_t)bit(goal_board(attacker));
}

/* With one board left, a move ends the turn. */
static void apply(const Rules *rules, const Position *position, Move move, Position *after)
{
    (void)rules;
    Boards *boards = (Boards *)after->state;
    *boards = *boards_of(position);
    if (move != PASS)
        leap(boards, position->seat, move);
    boards->played = 0;
    boards->step++;
    knightthrough_give_move(after, other_seat(position->seat));
}

/* Two of the three boards are empty. */
static uint64_t timeless_key(const Position *position)
{
    const Boards *boards = boards_of(position);
    uint64_t key = (uint64_t)boards->played << 1 | position->seat;
    for (Seat seat = 0; seat < 2; seat++)
        key = key << SQUARES | boards->knights[goal_board(0)][seat] |
              boards->knights[goal_board(1)][seat];
    return scramble(key);
}

static Answer foresee(const Rules *rules, const Position *position, Seat attacker, int turns)
{
    const Boards *boards = boards_of(position);
    const uint32_t *within = ((const Tables *)rules)->within[attacker];
    uint32_t knights = boards->knights[goal_board(attacker)][attacker];
    bool attacking = position->seat == attacker;
    int leaps = turns - (attacking && boards->played);
    if (!(knights & within[clamp_int(leaps, 0, RANKS - 1)]))
        return ANSWER_NO;
    uint32_t ready = knights & within[1];
    /* The defender can take only one knight in a turn. */
    bool unstoppable = attacking && !boards->played ? ready : ready & (ready - 1);
    return unstoppable ? ANSWER_YES : ANSWER_UNKNOWN;
}

static int promise(const Rules *rules, const Position *position, Seat attacker)
{
    const uint32_t *knights = boards_of(position)->knights[goal_board(attacker)];
    const uint32_t *within = ((const Tables *)rules)->within[attacker];
    uint32_t own = knights[attacker];
    uint32_t guards = knights[other_seat(attacker)];
    uint32_t own_cover = squares_covered(own, attacker);
    uint32_t guards_cover = squares_covered(guards, other_seat(attacker));
    return 20 * (count_bits(own) - count_bits(guards)) + 2 * count_bits(own & within[2]) +
           count_bits(own & within[3]) + 12 * count_bits(own & within[1] & ~guards_cover) +
           6 * count_bits(guards & own_cover & ~guards_cover) -
           6 * count_bits(own & guards_cover & ~own_cover) -
           3 * count_bits(guards_cover & within[1] & ~within[0]) - 2 * count_bits(guards & within[1]);
}

const ProofAids knightthrough_proof_aids = {
    .turns_left = turns_left,
    .timeless_key = timeless_key,
    .foresee = foresee,
    .promise = promise,
    .isolate = isolate,
    .apply = apply,
    .free_passes = true,
    .share = 80,
};
