/* What the solver may rely on. */
#include "games/ttcc4/ttcc4.h"

static uint64_t timeless_key(const Position *position)
{
    return key_at_step(position, 0);
}

HOT static Answer foresee(const Rules *rules, const Position *position, Seat attacker, int turns)
{
    const Board *board = board_of(position);
    bool attacking = position->seat == attacker;
    if (turns < pattern_of(rules, board->side[attacker])->shortage)
        return ANSWER_NO;
    if (threats_of(rules, board, position->seat))
        return attacking ? ANSWER_YES : ANSWER_NO;
    /* With one turn left, the win must be there already, or the defender just passes. */
    if (turns == 1 && (attacking || !threats_of(rules, board, attacker)))
        return ANSWER_NO;
    return ANSWER_UNKNOWN;
}

HOT static int promise(const Rules *rules, const Position *position, Seat attacker)
{
    const Board *b = board_of(position);
    int v = 0;
    for (Seat s = 0; s < 2; s++) {
        int x = 10 * count_bits(b->side[s] & CENTRE) + 8 * has_bit(b->side[s], cell_at(3, 3)) +
                6 * count_bits(pattern_of(rules, b->side[s])->gaps & ~occupied(b)) + 30 * !!threats_of(rules, b, s);
        for (Kind k = 0; k < DISK; k++)
            x += 2 * count_bits(destinations(rules, b, s, k) & CENTRE);
        v += s == attacker ? x : -x;
    }
    return v;
}

const ProofAids ttcc4_proof_aids = {
    .turns_left = turns_left,
    .timeless_key = timeless_key,
    .foresee = foresee,
    .promise = promise,
    .free_passes = true,
    .share = 40,
};
