/* What the files of Ploy's strategy share. */
#pragma once

#include "games/ploy/ploy.h"

enum { CENTRE = SQUARES / 2, MOST_COUNTED = 7, FULL_ARMY = 15 };

/* Each is counted for one army. Those up to GUARDS are tables by kind, from the shield up. */
enum {
    MATERIAL,
    OFF_THE_EDGE = MATERIAL + COMMANDER,
    CENTRAL = OFF_THE_EDGE + COMMANDER,
    MOBILITY = CENTRAL + COMMANDER,
    CENTRE_REACHED = MOBILITY + COMMANDER,
    DEFENDED = CENTRE_REACHED + COMMANDER,
    HANGING = DEFENDED + COMMANDER, /* attacked and not defended */
    HARRIED = HANGING + COMMANDER,  /* attacked by a lesser piece */
    ATTACKED = HARRIED + COMMANDER,
    APPROACHING = ATTACKED + COMMANDER, /* within four squares of an enemy commander */
    CLOSE = APPROACHING + COMMANDER,    /* within two */
    AIMED = CLOSE + COMMANDER,          /* with a line towards one */
    IN_LINE = AIMED + COMMANDER,        /* a turn away from attacking one, if nothing is between */
    RING_REACHED = IN_LINE + COMMANDER, /* squares reached next to one */
    GUARDS = RING_REACHED + COMMANDER,  /* within two squares of its own commander */
    PIECES = GUARDS + COMMANDER,        /* a table, by their number */
    SIEGE = PIECES + FULL_ARMY + 1,     /* a table, by the enemy's hold on the commander's ring */
    FLIGHTS = SIEGE + MOST_COUNTED + 1, /* a table, by the commander's safe moves */
    TO_MOVE = FLIGHTS + MOST_COUNTED + 1,
    SHELTER,   /* its pieces next to its commander */
    TERRITORY, /* squares that only this army reaches */
    TERM_COUNT
};

int ploy_evaluate(const Rules *rules, const Position *position, Seat seat);
void ploy_measure(const Rules *rules, const Position *position, Seat seat, int *terms);

int ploy_candidates(const Rules *rules, const Position *position, Candidate *list);
int ploy_captures(const Rules *rules, const Position *position, Candidate *list);
bool ploy_in_danger(const Rules *rules, const Position *position);

/* The worth of a piece in round figures. */
static inline int worth_of(int kind)
{
    static const int WORTH[DIRECTION_COUNT + 1] = {0, 100, 200, 350, 2000, 200, 200, 200, 200};
    return WORTH[kind];
}

static inline SeatSet rivals_of(const Rules *rules, Seat seat)
{
    return (SeatSet)~rules->teams[seat];
}
