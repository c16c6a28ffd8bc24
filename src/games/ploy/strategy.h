/* What the files of Ploy's strategy share. */
#pragma once

#include "games/ploy/ploy.h"

enum { CENTRE = SQUARES / 2, MOST_COUNTED = 7, FULL_ARMY = 15 };

/* Each is counted for one army. Runners are its probes and lances. */
enum {
    /* Tables by kind, from the shield up. */
    MATERIAL,
    MOBILITY = MATERIAL + COMMANDER,
    IN_LINE = MOBILITY + LANCE,     /* a turn from attacking an enemy commander, if unblocked */
    RING_REACHED = IN_LINE + LANCE, /* squares reached next to one */

    /* Pieces that the enemy could take at a profit: by kind, then the same with the move. */
    THREATENED = RING_REACHED + LANCE,

    /* Tables by a count. */
    PIECES = THREATENED + 2 * LANCE,
    SIEGE = PIECES + FULL_ARMY + 1,     /* squares that the enemy reaches round the commander */
    FLIGHTS = SIEGE + MOST_COUNTED + 1, /* the commander's safe moves */
    COMMANDER_OUT = FLIGHTS + MOST_COUNTED + 1, /* its steps from the centre */

    TO_MOVE = COMMANDER_OUT + FARTHEST + 1,
    SHELTER, /* pieces next to their commander */
    DEFENDED,
    CENTRE_REACHED,
    SHIELDS_CLOSE, /* within two squares of an enemy commander */
    RUNNERS_NEAR,  /* within four */
    RUNNERS_AIMED, /* with a line towards one */
    TERM_COUNT
};

int ploy_evaluate(const Rules *rules, const Position *position, Seat seat);
void ploy_measure(const Rules *rules, const Position *position, Seat seat, int *terms)
    __attribute__((nonnull));

const Features *ploy_features(const Options *options);

int ploy_candidates(const Rules *rules, const Position *position, Candidate *list);
int ploy_shortlist(const Rules *rules, const Position *position, Candidate *list);
int ploy_captures(const Rules *rules, const Position *position, Candidate *list);
bool ploy_in_danger(const Rules *rules, const Position *position);

/* The worth of a piece in round figures. */
static inline int worth_of(int kind)
{
    static const int WORTH[DIRECTION_COUNT + 1] = {0, 100, 200, 350, 2000, 200, 200, 200, 200};
    return WORTH[kind];
}

/* The lowest of a set that is not empty. */
static inline Cell first_of(WideSet set)
{
    return set.words[0] ? lowest_bit(set.words[0]) : 64 + lowest_bit(set.words[1]);
}

/* One commander of `pieces`; or, for want of any, the centre. */
static inline Cell commander_of(const Board *board, WideSet pieces)
{
    WideSet commanders = both(pieces, pieces_of_kind(board, COMMANDER));
    return is_empty(commanders) ? CENTRE : first_of(commanders);
}
