/* Any variant is judged as two armies: a seat with its partner, and all the rest. */
#include "games/ploy/strategy.h"

typedef struct {
    WideSet all;
    WideSet pieces[COMMANDER + 1]; /* by kind */
    WideSet reach[COMMANDER + 1];
    WideSet full_reach;

    /* Around its commanders. */
    WideSet ring;
    WideSet close;
    WideSet approaches;
    WideSet in_line[LANCE + 1];
    Fan facing;
} Army;

static inline void add_commander(const Arena *arena, Cell cell, Army *army)
{
    army->ring = either(army->ring, arena->within[cell][1]);
    army->close = either(army->close, arena->within[cell][2]);
    army->approaches = either(army->approaches, arena->within[cell][FARTHEST]);
    for (int range = 1; range <= LANCE; range++)
        army->in_line[range] = either(army->in_line[range], arena->in_line[cell][range]);
    army->facing = fan_either(army->facing, arena->facing[cell]);
}

static inline void muster(const Arena *arena, const Board *board, SeatSet colours, Army *army)
{
    WideSet empty = empty_squares(board);
    army->all = pieces_of(board, colours);
    army->full_reach = (WideSet){0};
#pragma GCC unroll 4
    for (int kind = SHIELD; kind <= COMMANDER; kind++) {
        army->pieces[kind] = both(army->all, pieces_of_kind(board, kind));
        army->reach[kind] = fan_squares(slides_of(board, army->pieces[kind], range_of(kind), empty));
        army->full_reach = either(army->full_reach, army->reach[kind]);
    }
    army->ring = army->close = army->approaches = (WideSet){0};
    army->in_line[1] = army->in_line[2] = army->in_line[3] = (WideSet){0};
    army->facing = (Fan){0};
    FOR_EACH_MEMBER (cell, army->pieces[COMMANDER])
        add_commander(arena, cell, army);
}

/* The terms of one army, on their way into the ledger. */
typedef struct {
    Ledger *ledger;
    int sign;
} Account;

static inline void note(Account account, int term, int amount)
{
    credit(account.ledger, term, account.sign * amount);
}

static inline void note_common(Account account, int term, WideSet a, WideSet b)
{
    note(account, term, size_of(both(a, b)));
}

static inline void note_kinds(Account account, const Arena *arena, const Army *own,
                              const Army *enemy, WideSet aimed)
{
    WideSet by_lesser = {0};
#pragma GCC unroll 4
    for (int kind = SHIELD; kind <= COMMANDER; kind++) {
        WideSet pieces = own->pieces[kind];
        int k = kind - SHIELD;
        note(account, MATERIAL + k, size_of(pieces));
        note_common(account, OFF_THE_EDGE + k, pieces, arena->within[CENTRE][3]);
        note_common(account, CENTRAL + k, pieces, arena->within[CENTRE][2]);
        if (kind == COMMANDER)
            break;
        note(account, MOBILITY + k, size_of(without(own->reach[kind], own->all)));
        note_common(account, CENTRE_REACHED + k, own->reach[kind], arena->within[CENTRE][2]);
        note_common(account, DEFENDED + k, pieces, own->full_reach);
        note_common(account, HANGING + k, pieces, without(enemy->full_reach, own->full_reach));
        note_common(account, HARRIED + k, pieces, by_lesser);
        note_common(account, ATTACKED + k, pieces, enemy->full_reach);
        note_common(account, APPROACHING + k, pieces, enemy->approaches);
        note_common(account, CLOSE + k, pieces, enemy->close);
        note_common(account, AIMED + k, pieces, aimed);
        note_common(account, IN_LINE + k, pieces, enemy->in_line[kind]);
        note_common(account, RING_REACHED + k, own->reach[kind], enemy->ring);
        note_common(account, GUARDS + k, pieces, own->close);
        by_lesser = either(by_lesser, enemy->reach[kind]);
    }
}

static inline void note_army(Account account, const Arena *arena, const Board *board,
                             const Army *own, const Army *enemy)
{
    Fan aimed = fan_within(fan_both(board->pointing, enemy->facing), own->all);
    WideSet flights = without(own->reach[COMMANDER], either(own->all, enemy->full_reach));
    note_kinds(account, arena, own, enemy, fan_squares(aimed));
    note(account, PIECES + min_int(size_of(own->all), FULL_ARMY), 1);
    note(account, SIEGE + min_int(size_of(both(own->ring, enemy->full_reach)), MOST_COUNTED), 1);
    note(account, FLIGHTS + min_int(size_of(flights), MOST_COUNTED), 1);
    note_common(account, SHELTER, own->all, own->ring);
    note(account, TERRITORY, size_of(without(own->full_reach, enemy->full_reach)));
}

static inline void assess(const Rules *rules, const Position *position, Seat seat, Ledger *ours,
                          Ledger *theirs)
{
    const Arena *arena = arena_of(rules);
    const Board *board = board_of(position);
    Army own;
    Army enemy;
    muster(arena, board, rules->teams[seat], &own);
    muster(arena, board, rivals_of(rules, seat), &enemy);
    note_army((Account){ours, 1}, arena, board, &own, &enemy);
    note_army((Account){theirs, -1}, arena, board, &enemy, &own);
    credit(ours, TO_MOVE, seat_in(rules->teams[seat], position->mover) ? 1 : -1);
}

/* Among four, a seat measures itself against the average rival, and so shuns even trades. */
HOT static int evaluate(const Rules *rules, const Position *position, Seat seat)
{
    Ledger ours = {.weights = rules->strategy->weights};
    Ledger theirs = ours;
    assess(rules, position, seat, &ours, &theirs);
    if (arena_of(rules)->variant == VARIANT_FOUR) {
        int rivals = 0;
        for (Seat colour = 0; colour < MAX_COLOURS; colour++)
            rivals += colour != seat && !is_beaten(board_of(position), colour);
        theirs.sum /= max_int(rivals, 1);
    }
    return (ours.sum + theirs.sum) / WEIGHT_UNIT;
}

int ploy_evaluate(const Rules *rules, const Position *position, Seat seat)
{
    return evaluate(rules, position, seat);
}

void ploy_measure(const Rules *rules, const Position *position, Seat seat, int *terms)
{
    Ledger ledger = {0};
    ledger.terms = terms;
    assess(rules, position, seat, &ledger, &ledger);
}
