/* Play among three or more. There the rivals are traffic more than enemies: to assume that they
 * conspire makes a player timid and slow, so each move is tried against likely futures instead. */
#pragma once

#include "base/random.h"
#include "games/chinesecheckers/chinesecheckers.h"

/* The move that does most for the seat's pace, with the best that could follow it; or PASS. */
Move chinesecheckers_careful_move(const ChineseCheckersRules *checkers, const Board *board,
                                  Seat seat);

enum { MOST_CARE = 8 };

/* A guess at a rival's move, or PASS: of its `care` longest advances, the best with its sequel. */
Move chinesecheckers_likely_move(const ChineseCheckersRules *checkers, const Board *board,
                                 Seat seat, int care, Random *random);

/* The move that does best when the game is played on from it, many times, by those two. */
Move chinesecheckers_move_in_crowd(const ChineseCheckersRules *checkers, const Position *position,
                                   Allowance *allowance);
