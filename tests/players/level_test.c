#include "support/support.h"

#include "players/player.h"

TEST(every_tenth_is_read_as_it_is_written)
{
    for (Tenths level = LOWEST_TENTHS; level <= TOP_TENTHS; level++) {
        Player player = player_at(level);
        Text text = {0};
        player_write(&player, &text);
        assert_true(player_read(text_string(&text), &player, NULL));
        assert_int_equal(player.tenths, level);
        text_free(&text);
    }
    assert_string_equal(level_number(30).text, "3");
    assert_string_equal(level_number(34).text, "3.4");
}

TEST(a_level_is_read_as_people_type_it)
{
    static const struct {
        const char *typed;
        Tenths level;
    } CASES[] = {{"3,5", 35}, {" 3.5 ", 35}, {"3.50", 35},
                 {"8.0", 80}, {"keen", 40},  {"３.５", 35}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Tenths level = 0;
        assert_true(level_read(CASES[i].typed, &level, NULL));
        assert_int_equal(level, CASES[i].level);
    }
}

TEST(any_other_level_is_refused_with_the_range)
{
    static const char *const CASES[] = {"3.45", "0",  "9",  "8.1", "0.9",
                                        "-3.5", "3.", ".5", "3.x", ""};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Problem problem;
        Player player = level_player(2);
        assert_false(level_read(CASES[i], &player.tenths, &problem));
        assert_contains(problem.text, "from 1 to 8 in steps of 0.1");
        assert_false(player_read(CASES[i], &player, &problem));
        assert_contains(problem.text, "from 1 to 8 in steps of 0.1");
        assert_int_equal(player.tenths, 20);
    }
}

RUN_TESTS(cmocka_unit_test(every_tenth_is_read_as_it_is_written),
          cmocka_unit_test(a_level_is_read_as_people_type_it),
          cmocka_unit_test(any_other_level_is_refused_with_the_range))
