/* The corners of the rules, which random games seldom reach. */
#include "support/support.h"

#define GAME "ttcc4"

static void assert_leads_to(const char *position, const char *moves, const char *after)
{
    assert_outcome(GAME, "", position, moves, after, "ongoing");
}

TEST(a_jump_may_land_on_the_rim_and_sends_its_victim_home)
{
    const char *board = "7/1n5/2C4/7/7/7/7 w 9";
    assert_leads_to(board, "c3-a1", "C6/7/7/7/6n/7/7 b 10");
    assert_leads_to(board, "jump(3,3,2,2,1,1) pass checkermove(1,1,2,2)", "7/1C5/7/7/6n/7/7 b 12");
    assert_move_refused(GAME, "", board, "jump(3,3,2,4,1,1)", "the square between");
    assert_move_refused(GAME, "", board, "checkermove(3,3,1,1)", "checkermove is one step");
    assert_move_refused(GAME, "", board, "jump(3,3,2,2,0,0)", "run from 1 to 7");
    assert_move_refused(GAME, "", board, "c3-b2", "captures only by jumping");
    assert_move_refused(GAME, "", board, "c3-e5", "there is none on d4");
    assert_move_refused(GAME, "", board, "c3-c8", "c8 is off the board");
    assert_move_refused(GAME, "", "d6/1n5/2C4/7/7/7/7", "c3-a1", "a1 is taken");
}

TEST(a_checker_lands_on_no_home_but_its_own)
{
    assert_leads_to("7/2C4/1d5/7/7/7/7 w 9", "c2-a4", "7/7/7/C6/7/7/7 b 10");
    assert_move_refused(GAME, "", "7/4C2/5d1/7/7/7/7", "e2-g4", "another piece's home");
    assert_move_refused(GAME, "", "7/7/2C4/1d5/7/7/7", "c3-a5", "another piece's home");
}

TEST(a_disk_stays_when_its_support_leaves)
{
    assert_leads_to("7/7/7/2P4/7/7/7 w 1", "@c pass c4-d4 @c", "7/2d4/2D4/3P3/7/7/7 w 5");
    assert_leads_to("7/2P4/7/7/7/7/7 w 1", "@c", "2D4/2P4/7/7/7/7/7 b 2");
    assert_move_refused(GAME, "", "2D4/7/7/7/7/7/7", "@c", "closed while c1 is occupied");
    assert_move_refused(GAME, "", "2D4/7/7/7/7/7/7", "c1-c2", "A disk never moves");
}

TEST(a_knight_captures_and_a_pawn_does_not)
{
    assert_leads_to("7/7/N6/2d4/7/7/7 w 1", "a3-c4", "7/7/7/2N4/7/7/7 b 2");
    assert_leads_to("7/7/N6/2p4/7/7/7 w 1", "a3-c4", "7/7/6p/2N4/7/7/7 b 2");
    assert_move_refused(GAME, "", "7/7/7/1Pd4/7/7/7", "b4-c4", "A pawn never captures");
    assert_move_refused(GAME, "", "7/7/N6/2D4/7/7/7", "a3-c4", "Your own piece is on c4");
}

TEST(only_the_nine_squares_count_and_a_win_on_the_last_step_stands)
{
    assert_leads_to("7/7/7/7/7/7/2DD3 w 1", "@e", "7/7/7/7/7/7/2DDD2 b 2");
    assert_outcome(GAME, "", "7/7/2d4/3n3/7/4D2/7 b 40", "@e", "7/7/2d4/3n3/4d2/4D2/7 w 41",
                   "win 2");
    assert_outcome(GAME, "", "7/7/7/7/7/7/7 b 40", "pass", "7/7/7/7/7/7/7 w 41", "draw");
}

TEST(of_two_threes_that_of_the_side_that_just_moved_wins)
{
    assert_outcome(GAME, "", "7/7/2DDD2/2ddd2/7/7/7 w", "", "7/7/2DDD2/2ddd2/7/7/7 w 1", "win 2");
    assert_outcome(GAME, "", "7/7/2DDD2/2ddd2/7/7/7 b", "", "7/7/2DDD2/2ddd2/7/7/7 b 2", "win 1");
    assert_outcome(GAME, "", "7/7/2DDD2/7/7/7/7 w", "", "7/7/2DDD2/7/7/7/7 w 1", "win 1");
}

TEST(a_position_that_cannot_be_played_is_refused)
{
    static const char *const REFUSALS[][2] = {
        {"7/7/7/7/7/7", "6 ranks, not 7"},
        {"7/6/7/7/7/7/7", "Rank 2 has 6 squares, not 7"},
        {"7/7/7/2NN3/7/7/7", "more than one \"N\""},
        {"7/7/C6/7/7/7/7", "\"C\" stands on a3, which is another piece's home"},
        {"7/7/7/6D/7/7/7", "\"D\" stands on g4"},
        {"7/7/7/7/7/7/7 x", "the sides are w, b"},
        {"7/7/7/7/7/7/7 w 42", "The step: \"42\" is not a whole number from 1 to 41"},
    };
    for (int i = 0; i < COUNT_OF(REFUSALS); i++)
        assert_position_refused(GAME, "", REFUSALS[i][0], REFUSALS[i][1]);
}

RUN_TESTS(cmocka_unit_test(a_jump_may_land_on_the_rim_and_sends_its_victim_home),
          cmocka_unit_test(a_checker_lands_on_no_home_but_its_own),
          cmocka_unit_test(a_disk_stays_when_its_support_leaves),
          cmocka_unit_test(a_knight_captures_and_a_pawn_does_not),
          cmocka_unit_test(only_the_nine_squares_count_and_a_win_on_the_last_step_stands),
          cmocka_unit_test(of_two_threes_that_of_the_side_that_just_moved_wins),
          cmocka_unit_test(a_position_that_cannot_be_played_is_refused))
