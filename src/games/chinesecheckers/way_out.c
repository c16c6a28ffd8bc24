/* Where level 3 departs from Ingalls's strategy, which can stall, strand a marble or shuffle. */
#include "games/chinesecheckers/policies.h"

#include <limits.h>

#include "games/chinesecheckers/goal.h"
#include "games/chinesecheckers/race.h"

enum { FIRST_ARRIVALS = 2 };

/* Whether rivals have begun to fill the seat's home, or half its army has reached the goal. */
static bool is_time_to_leave(const ChineseCheckersRules *checkers, const Board *board, Seat seat)
{
    int rivals = 0;
    int arrived = 0;
    for (Seat owner = 0; owner < checkers->rules.seat_count; owner++)
        FOR_EACH_MEMBER (hole, board->marbles[owner]) {
            rivals += owner != seat && is_home(checkers, seat, hole);
            arrived += owner == seat && set_has(&checkers->goal[seat], hole);
        }
    return rivals >= FIRST_ARRIVALS || arrived >= checkers->marbles / 2;
}

/* Ingalls's choice among the moves that are `wanted`, or NO_MOVE. Ties go to the first. */
static Move best_of(const ChineseCheckersRules *checkers, const Position *position,
                    const MoveList *wanted)
{
    Move best = NO_MOVE;
    int highest = INT_MIN;
    for (int i = 0; i < wanted->count; i++) {
        int score = chinesecheckers_ingalls(&checkers->rules, position, wanted->moves[i]);
        best = score > highest ? wanted->moves[i] : best;
        highest = max_int(highest, score);
    }
    return best;
}

/* A long hop at the front outscores a step at the back, so Ingalls can leave a marble at home until
 * the rival who is heading there walls it in. */
static Move fetch_straggler(const ChineseCheckersRules *checkers, const Position *position)
{
    const Board *board = board_of(position);
    Seat seat = position->seat;
    if (!is_time_to_leave(checkers, board, seat))
        return NO_MOVE;
    MoveList urgent = {0};
    int count = list_moves(checkers, board, seat, urgent.moves);
    for (int i = 0; i < count; i++) {
        Move move = urgent.moves[i];
        if ((is_home(checkers, seat, move_from(move)) && gain_of(checkers, seat, move) > 0) ||
            finishes(checkers, board, seat, move))
            urgent.moves[urgent.count++] = move;
    }
    return best_of(checkers, position, &urgent);
}

/* The best other move, if Ingalls might take back the one before. */
static Move avoid_backtracking(const ChineseCheckersRules *checkers, const Position *position,
                               Move previous)
{
    MoveList others = {0};
    int count = list_moves(checkers, board_of(position), position->seat, others.moves);
    Move backtrack = NO_MOVE;
    for (int i = 0; i < count; i++) {
        if (backtracks(checkers, position->seat, others.moves[i], previous))
            backtrack = others.moves[i];
        else
            others.moves[others.count++] = others.moves[i];
    }
    Move best = backtrack == NO_MOVE ? NO_MOVE : best_of(checkers, position, &others);
    return best != NO_MOVE && chinesecheckers_ingalls(&checkers->rules, position, backtrack) >=
                                  chinesecheckers_ingalls(&checkers->rules, position, best)
               ? best
               : NO_MOVE;
}

Move chinesecheckers_way_out(const Rules *rules, const Position *position, Move previous)
{
    Move move = chinesecheckers_way_round(rules, position);
    if (move == NO_MOVE)
        move = fetch_straggler(checkers_rules(rules), position);
    if (move == NO_MOVE)
        move = avoid_backtracking(checkers_rules(rules), position, previous);
    return move != NO_MOVE && chinesecheckers_traps_partner(
                                  checkers_rules(rules), board_of(position), position->seat, move)
               ? NO_MOVE
               : move;
}
