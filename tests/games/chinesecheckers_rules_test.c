/* The corners of the rules, which random games seldom reach. */
#include "support/support.h"

#include "model/notation.h"

#define GAME "chinesecheckers"

/* The four ranks of the top and bottom triangles, and the nine between them. */
#define TOP_HOME "5/55/555/5555/"
#define EMPTY_13_TO_9 "............./............/.........../........../........./"
#define EMPTY_8_TO_5 "........../.........../............/............./"
#define BOTTOM_HOME "2222/222/22/2"

/* A marble on j6, with others on h6 and g7: a ladder through the triangle on the left. */
#define LADDER(ranks_8_to_5) TOP_HOME EMPTY_13_TO_9 ranks_8_to_5 "2.../222/22/2"
#define BEFORE_LADDER LADDER("........../..2......../...22......./............./") " 2"

TEST(a_chain_may_pass_through_a_foreign_triangle_but_not_stop_in_it)
{
    const char *through = LADDER("..2......./..2......../...2......../............./") " 5";
    const char *within = LADDER("........../..2......../..22......../............./") " 5";
    assert_outcome(GAME, "", BEFORE_LADDER, "j6-h8", through, "ongoing");
    assert_outcome(GAME, "", BEFORE_LADDER, "j6-f6-h8", through, "ongoing");
    assert_move_refused(GAME, "", BEFORE_LADDER, "j6-f6", "not stop in another team's triangle");
    assert_outcome(GAME, "rest=anywhere", BEFORE_LADDER, "j6-f6", within, "ongoing");
}

TEST(every_hop_of_a_path_is_checked)
{
    assert_move_refused(GAME, "", BEFORE_LADDER, "j6-i7-h8", "j6-i7 is not a hop");
    assert_move_refused(GAME, "", BEFORE_LADDER, "j6-l8-h8", "j6-l8 is not a hop");
    assert_move_refused(GAME, "", BEFORE_LADDER, "j6-f6-j6", "may not stop where it began");
    assert_move_refused(GAME, "", BEFORE_LADDER, "j6-h6", "already a marble on h6");
    assert_move_refused(GAME, "", BEFORE_LADDER, "l14-m13", "is not yours");
    assert_move_refused(GAME, "", BEFORE_LADDER, "m9-n10", "no marble on m9");
}

#define WALLED_IN                                                                                  \
    "./../.../..../6666......444/6.........../.........../........../........./........../"        \
    "4........../...444444.../....66666..../" BOTTOM_HOME

TEST(a_team_passes_when_it_is_walled_in)
{
    assert_outcome(GAME, "", WALLED_IN " 2", "pass", WALLED_IN " 4", "ongoing");
    Record record = set_up(GAME, "", WALLED_IN " 2", "");
    const Position *position = history_position(record.history);
    assert_int_equal(perft(record.rules, position, 1), 1);
    assert_string_equal(example_move(record.rules, position).text, "pass");
    record_free(&record);
    assert_move_refused(GAME, "", WALLED_IN " 4", "pass", "you may not pass");
}

#define RANKS_12_TO_9 "............/.........../........../........./"
#define NINE_AT_THE_BOTTOM "5555/555/55/."

TEST(a_parked_marble_does_not_block_a_finish)
{
    assert_outcome(
        GAME, "", "5/22/222/222./.......22..../" RANKS_12_TO_9 EMPTY_8_TO_5 NINE_AT_THE_BOTTOM " 2",
        "q13-p14",
        "5/22/222/2222/.......2...../" RANKS_12_TO_9 EMPTY_8_TO_5 NINE_AT_THE_BOTTOM " 5", "win 1");
}

TEST(a_team_can_fill_its_rivals_goal)
{
    assert_outcome(
        GAME, "", "2/22/222/222./.......25..../" RANKS_12_TO_9 EMPTY_8_TO_5 NINE_AT_THE_BOTTOM " 5",
        "q13-p14",
        "2/22/222/2225/.......2...../" RANKS_12_TO_9 EMPTY_8_TO_5 NINE_AT_THE_BOTTOM " 2", "win 1");
}

#define BOTH_HOME "2/22/222/2222/" EMPTY_13_TO_9 EMPTY_8_TO_5 "5555/555/55/5"

TEST(of_two_finished_teams_the_one_that_just_moved_wins)
{
    assert_outcome(GAME, "", BOTH_HOME " 5", "", BOTH_HOME " 5", "win 1");
    assert_outcome(GAME, "", BOTH_HOME " 2", "", BOTH_HOME " 2", "win 2");
}

#define MIDDLE EMPTY_13_TO_9 EMPTY_8_TO_5

TEST(a_position_that_cannot_be_played_is_refused)
{
    static const char *const REFUSALS[][2] = {
        {TOP_HOME MIDDLE "2222/222/22", "16 ranks, not 17"},
        {TOP_HOME MIDDLE "2222/222/222/.", "Rank 2 has 3 holes, not 2"},
        {TOP_HOME MIDDLE "2222/222/22/.", "Team 2 has 9 marbles, not 10"},
        {TOP_HOME MIDDLE "2222/222/22/7", "\"7\" is not a piece"},
        {TOP_HOME MIDDLE "3333/333/33/3", "With players=2 the teams are 25, not 35"},
        {"./../.../..../" MIDDLE "..../.../../.", "There are no marbles"},
        {TOP_HOME MIDDLE BOTTOM_HOME " 1", "the sides are 2, 5"},
    };
    for (int i = 0; i < COUNT_OF(REFUSALS); i++)
        assert_position_refused(GAME, "", REFUSALS[i][0], REFUSALS[i][1]);
    assert_position_refused(GAME, "players=3", TOP_HOME MIDDLE BOTTOM_HOME, "has players=2");
}

RUN_TESTS(cmocka_unit_test(a_chain_may_pass_through_a_foreign_triangle_but_not_stop_in_it),
          cmocka_unit_test(every_hop_of_a_path_is_checked),
          cmocka_unit_test(a_team_passes_when_it_is_walled_in),
          cmocka_unit_test(a_parked_marble_does_not_block_a_finish),
          cmocka_unit_test(a_team_can_fill_its_rivals_goal),
          cmocka_unit_test(of_two_finished_teams_the_one_that_just_moved_wins),
          cmocka_unit_test(a_position_that_cannot_be_played_is_refused))
