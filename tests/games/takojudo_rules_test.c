/* The corners of the rules, which random games seldom reach. */
#include "support/support.h"

#define GAME "takojudo"

TEST(a_tentacle_obeys_only_while_its_own_head_is_the_first_thing_it_sees)
{
    const char *board = "6HH/5THH/8/t7/8/t7/hh6/hh1T1t2 1";
    assert_move_refused(GAME, "", board, "a5-b5", "a5 cannot see its head");
    assert_move_refused(GAME, "", board, "f1-f2", "f1 cannot see its head");
    assert_move_refused(GAME, "", board, "a3-a2", "The head on a2 is in the way");
    assert_move_refused(GAME, "", board, "pass", "There is no passing");
    assert_outcome(GAME, "", board, "a3-h3", "6HH/5THH/8/t7/8/7t/hh6/hh1T1t2 2", "ongoing");
}

TEST(the_head_brushes_past_corners_and_is_taken_by_any_square)
{
    const char *board = "6HH/5THH/8/8/8/t7/hh6/hht5 1";
    const char *after = "6HH/5THH/8/8/8/thh5/1hh5/2t5 2";
    assert_outcome(GAME, "", board, "a1-b2", after, "ongoing");
    assert_outcome(GAME, "", board, "b2-c3", after, "ongoing");
    Record record = set_up(GAME, "", board, "");
    Problem problem;
    Move b2_to_c3 = make_move(9, 18, 0);
    assert_false(is_legal(record.rules, history_position(record.history), b2_to_c3, &problem));
    assert_contains(problem.text, "named by its lower left square, a1");
    record_free(&record);
    assert_move_refused(GAME, "", board, "a1-b1", "blocked by the piece on c1");
    assert_move_refused(GAME, "", board, "b2-a2", "The whole head must stay on the board");
    assert_move_refused(GAME, "", "6HH/5THH/8/8/8/t7/hh6/hh6 1", "a1-h1", "must stay on the board");
}

TEST(a_seat_loses_without_sight_even_by_its_own_move)
{
    const char *board = "6HH/5THH/8/8/8/t7/hh6/hh6 1";
    const char *after = "6HH/5THH/8/8/8/7t/hh6/hh6 2";
    assert_outcome(GAME, "", board, "a3-h3", after, "win 2");
    assert_outcome(GAME, "ending=pin", board, "a3-h3", after, "ongoing");
}

TEST(of_two_blind_seats_the_one_to_move_loses)
{
    assert_outcome(GAME, "", "6HH/6HH/8/8/8/8/hh6/hh6 1", "", "6HH/6HH/8/8/8/8/hh6/hh6 1", "win 2");
    assert_outcome(GAME, "", "6HH/6HH/8/8/8/8/hh6/hh6 2", "", "6HH/6HH/8/8/8/8/hh6/hh6 2", "win 1");
}

TEST(a_pin_wins_on_any_board)
{
    assert_outcome(GAME, "ending=pin", "3HH3/2THH3/8/8/8/1T6/hh6/hh6 2", "c7-c2",
                   "3HH3/3HH3/8/8/8/1T6/hhT5/hh6 1", "win 2");
    assert_outcome(GAME, "ending=pin", "3HH5/2THH5/10/10/10/10/10/1T8/hh8/hh8 2", "c9-c2",
                   "3HH5/3HH5/10/10/10/10/10/1T8/hhT7/hh8 1", "win 2");
}

TEST(a_position_that_cannot_be_played_is_refused)
{
    static const char *const REFUSALS[][2] = {
        {"6HH/6HH/8/8/t7/tttttttt/hh6/hh6", "Seat 1 has more than 8 tentacles"},
        {"8/8/8/8/8/8/hh6/hh6", "Seat 2's head is not one block"},
        {"6HH/6HH/8/8/8/8/8/hhhh4", "Seat 1's head is not one block"},
        {"6HH/6HH/8/8/8/h7/h6h/7h", "Seat 1's head is not one block"},
        {"5HH/6HH/8/8/8/8/hh6/hh6", "Rank 8 has 7 squares, not 8"},
        {"4HH/4HH/6/6/hh4/hh4", "size is 6, but must be an even number from 8 to 26"},
        {"7HH/7HH/9/9/9/9/9/hh7/hh7", "size is 9"},
        {"27/27", "more than 26 squares wide"},
        {"///////////////////////////", "more than 26 ranks"},
        {"6HH/6HH/8/8/8/08/hh6/hh6", "\"0\" is not a piece"},
        {"6HH/6HH/8/8/8/7é/hh6/hh6", "\"é\" is not a piece; the pieces are thTH"},
        {"6HH/6HH/8/8/8/8/hh6/hh6 3", "There is no side \"3\" to move; the sides are 1, 2"},
        {"6HH/6HH/8/8/8/8/hh6/hh6 1 1", "\"1\" is left over"},
    };
    for (int i = 0; i < COUNT_OF(REFUSALS); i++)
        assert_position_refused(GAME, "", REFUSALS[i][0], REFUSALS[i][1]);
    assert_position_refused(GAME, "size=10", "6HH/6HH/8/8/8/8/hh6/hh6",
                            "The position has size=8, but the options say 10");
}

RUN_TESTS(cmocka_unit_test(a_tentacle_obeys_only_while_its_own_head_is_the_first_thing_it_sees),
          cmocka_unit_test(the_head_brushes_past_corners_and_is_taken_by_any_square),
          cmocka_unit_test(a_seat_loses_without_sight_even_by_its_own_move),
          cmocka_unit_test(of_two_blind_seats_the_one_to_move_loses),
          cmocka_unit_test(a_pin_wins_on_any_board),
          cmocka_unit_test(a_position_that_cannot_be_played_is_refused))
