/* The corners of the rules, which random games seldom reach. */
#include "support/support.h"

#define GAME "knightthrough"

#define EMPTY "3/3/3/3/3/3/3/3"
#define CLOSE "3/3/N2/3/3/n2/3/3"
#define WHITE_THROUGH "1N1/3/3/3/3/n2/3/3"
#define BLACK_THROUGH "3/3/N2/3/3/3/3/1n1"
#define ALL_CLOSE CLOSE "," CLOSE "," CLOSE

TEST(each_side_wins_on_its_own_board_alone)
{
    assert_outcome(GAME, "", ALL_CLOSE, "b:a6-b8 c:a6-b8",
                   CLOSE "," WHITE_THROUGH "," WHITE_THROUGH " w bc 1", "ongoing");
    assert_outcome(GAME, "", ALL_CLOSE " b", "a:a3-b1 b:a3-b1",
                   BLACK_THROUGH "," BLACK_THROUGH "," CLOSE " b ab 2", "ongoing");
    assert_outcome(GAME, "", ALL_CLOSE, "a:a6-b8", WHITE_THROUGH "," CLOSE "," CLOSE " w a 1",
                   "win 1");
    assert_outcome(GAME, "", ALL_CLOSE " b - 20", "c:a3-b1",
                   CLOSE "," CLOSE "," BLACK_THROUGH " b c 20", "win 2");
}

TEST(a_turn_has_one_move_a_board_and_may_have_none)
{
    assert_move_refused(GAME, "", ALL_CLOSE " w cb", "b:a6-b8", "already moved on board b");
    assert_outcome(GAME, "", ALL_CLOSE " w abc 19", "end", ALL_CLOSE " b - 20", "ongoing");
    assert_outcome(GAME, "", ALL_CLOSE " w - 19", "end end", ALL_CLOSE " w - 21", "draw");
    assert_outcome(GAME, "", EMPTY "," EMPTY "," EMPTY, "end", EMPTY "," EMPTY "," EMPTY " b - 2",
                   "ongoing");
}

TEST(a_knight_leaps_forwards_within_its_board)
{
    assert_move_refused(GAME, "", ALL_CLOSE, "a:a6-b4", "only forwards");
    assert_move_refused(GAME, "", ALL_CLOSE, "a:a6-a7", "two squares one way");
    assert_move_refused(GAME, "", ALL_CLOSE, "a:a6-d7", "d7 is off the board");
    assert_move_refused(GAME, "", ALL_CLOSE, "a:a3-b1", "your opponent's");
    assert_move_refused(GAME, "", ALL_CLOSE, "a:b3-a5", "no knight on b3 of board a");
}

TEST(a_position_that_cannot_be_played_is_refused)
{
    static const char *const REFUSALS[][2] = {
        {EMPTY "," EMPTY, "three boards"},
        {ALL_CLOSE "," EMPTY, "three boards"},
        {EMPTY ",3/3/3/3/3/3/3," EMPTY, "Board b: The board has 7 ranks, not 8"},
        {EMPTY "," EMPTY ",3/3/3/3/3/N2/NNN/NNN", "Board c: Too many pieces"},
        {ALL_CLOSE " w aa 1", "The boards played are"},
        {ALL_CLOSE " w 1", "The boards played are"},
        {ALL_CLOSE " w - 22", "from 1 to 21"},
    };
    for (int i = 0; i < COUNT_OF(REFUSALS); i++)
        assert_position_refused(GAME, "", REFUSALS[i][0], REFUSALS[i][1]);
}

RUN_TESTS(cmocka_unit_test(each_side_wins_on_its_own_board_alone),
          cmocka_unit_test(a_turn_has_one_move_a_board_and_may_have_none),
          cmocka_unit_test(a_knight_leaps_forwards_within_its_board),
          cmocka_unit_test(a_position_that_cannot_be_played_is_refused))
