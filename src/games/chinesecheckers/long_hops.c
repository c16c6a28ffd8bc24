#include "games/chinesecheckers/long_hops.h"

#include "games/chinesecheckers/hops.h"

WideSet chinesecheckers_long_reach(const ChineseCheckersRules *checkers, const Board *board,
                                   Cell from)
{
    WideSet others = without(board->filled, only(from));
    WideSet closed = board->filled;
    uint8_t reached[HOLES + 1];
    int count = 0;
    reached[count++] = (uint8_t)from;
    for (int i = 0; i < count; i++)
        for (int way = 0; way < WAYS; way++) {
            Cell to = long_landing(checkers, others, reached[i], way);
            reached[count] = (uint8_t)to;
            count += !set_has(&closed, to);
            set_add(&closed, to);
        }
    return without(closed, board->filled);
}

int chinesecheckers_list_long_moves(const ChineseCheckersRules *checkers, const Board *board,
                                    Seat seat, Move *moves)
{
    int count = 0;
    FOR_EACH_MEMBER (from, board->marbles[seat]) {
        WideSet hops =
            both(chinesecheckers_long_reach(checkers, board, from), checkers->may_rest[seat]);
        WideSet ends = either(hops, steps_from(checkers, board, seat, from));
        FOR_EACH_MEMBER (to, ends)
            moves[count++] = make_move(from, to, 0);
    }
    return count;
}
