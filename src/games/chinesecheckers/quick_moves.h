/* Ways to choose a move in microseconds, by which whole futures can be played out. */
#pragma once

#include "base/random.h"
#include "games/chinesecheckers/pace.h"

enum {
    CAREFUL_OPTIONS = 8, /* the moves whose follow-ups a careful move looks at */
    MOST_CARE = 8
};

/* A move and what it costs, in pace: the lower the better. */
typedef struct {
    Move move;
    int cost;
} Option;

/* Keeps the cheapest `room` in order, and returns their new number. */
static inline int keep_option(Option *options, int count, int room, Option option)
{
    if (count == room && option.cost >= options[count - 1].cost)
        return count;
    int place = min_int(count, room - 1);
    for (; place > 0 && options[place - 1].cost > option.cost; place--)
        options[place] = options[place - 1];
    options[place] = option;
    return min_int(count + 1, room);
}

/* Looks at the next move after each of the cheapest `width`, and sorts them by the two together. */
int chinesecheckers_careful_moves(const ChineseCheckersRules *checkers, const Board *board,
                                  Seat seat, Option *options, int width);

/* The first of those, or PASS. */
Move chinesecheckers_careful_move(const ChineseCheckersRules *checkers, const Board *board,
                                  Seat seat);

/* A guess at a rival's move, or PASS: of its `care` longest advances, the best with its sequel. */
Move chinesecheckers_likely_move(const ChineseCheckersRules *checkers, const Board *board,
                                 Seat seat, int care, Random *random);

/* The moves that the seat still needs when it has just moved, in pace: that of its army, less most
 * of what its next move could save. `corrector`, which may be NULL, adds what those cannot see. */
int chinesecheckers_outlook(const ChineseCheckersRules *checkers, const Position *position,
                            Seat seat, const Corrector *corrector);

/* Of the cheapest moves, the one that leaves the best outlook, with that as its cost. */
Option chinesecheckers_learned_move(const ChineseCheckersRules *checkers, const Position *position,
                                    Seat seat, const Corrector *corrector);
