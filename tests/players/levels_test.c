#include "support/support.h"

#include "games/registry.h"
#include "model/notation.h"
#include "players/computer.h"

static Move choice_of(const Record *record, int level, Limits limits)
{
    Player player = level_player(level);
    Computer *computer = computer_new(&player, record->rules);
    Move move = NO_MOVE;
    assert_true(computer_choose(computer, record->history, &limits, NULL, &move, NULL));
    assert_true(is_legal(record->rules, history_position(record->history), move, NULL));
    computer_free(computer);
    return move;
}

static MoveName name_of_choice(const Record *record, int level, uint64_t seed)
{
    return move_name(record->rules, history_position(record->history),
                     choice_of(record, level, (Limits){.seed = seed}), MOVE_CANONICAL);
}

TEST(every_level_plays_every_game_and_a_seed_repeats_it)
{
    for (int i = 0; i < game_count(); i++) {
        Record record = set_up(game_at(i)->id, "", NULL, "");
        for (int level = LOWEST_LEVEL; level <= TOP_LEVEL; level++) {
            Limits limits = {.nodes = 300, .threads = 1, .seed = level};
            assert_int_equal(choice_of(&record, level, limits), choice_of(&record, level, limits));
        }
        record_free(&record);
    }
}

TEST(budgets_rise_and_time_never_raises_one)
{
    for (int i = 0; i < game_count(); i++) {
        Record record = set_up(game_at(i)->id, "", NULL, "");
        uint64_t below = 0;
        for (Tenths level = (POLICY_LEVELS + 1) * TENTHS; level < TOP_TENTHS; level++) {
            Limits limits = level_limits(record.rules, level, &(Limits){.time = 60000});
            assert_true(limits.nodes > below);
            assert_true(limits.threads <= 1);
            below = limits.nodes;
        }
        Limits top = level_limits(record.rules, TOP_TENTHS, &(Limits){0});
        assert_int_equal(top.time, 2000);
        assert_int_equal(top.nodes, 0);
        assert_true(top.threads >= 1);
        record_free(&record);
    }
}

/* The lance on e2 may take a shield that is defended. */
TEST(level_2_grabs_where_level_3_looks_at_the_reply)
{
    Record record = set_up("ploy", "",
                           ",,,,,,,w1,w170/,,,,,,,,/,,,,,,,,/,,,,w16,,,,/,,,,w1,,,,/,,,,,,,,/"
                           ",,,,,,,,/,,,,b7,,,,/b170,b1,,,,,,, b",
                           "");
    for (uint64_t seed = 0; seed < 5; seed++) {
        assert_string_equal(name_of_choice(&record, 2, seed).text, "e2-e5-0");
        assert_string_not_equal(name_of_choice(&record, 3, seed).text, "e2-e5-0");
    }
    record_free(&record);
}

TEST(levels_from_2_up_take_a_commander)
{
    Record record = set_up("ploy", "",
                           ",,,,,,,w1,/,,,,,,,,/,,,,,,,,/,,,,w16,,,,/,,,,w170,,,,/,,,,,,,,/"
                           ",,,,,w7,,,/,,,,b7,,,,/b170,b1,,,,,,, b",
                           "");
    for (int level = 2; level <= TOP_LEVEL; level++)
        assert_string_equal(name_of_choice(&record, level, 1).text, "e2-e5-0");
    record_free(&record);
}

/* The tentacle on c1 is the only one, so the game would end. */
TEST(level_2_never_moves_a_tentacle_out_of_sight)
{
    Record record = set_up("takojudo", "", "5THH/6HH/8/8/8/8/hh6/hht5 1", "");
    for (uint64_t seed = 0; seed < 40; seed++) {
        Move move = choice_of(&record, 2, (Limits){.seed = seed});
        assert_int_equal(move_from(move), 2);
        assert_false(position_after(record.rules, history_position(record.history), move).over);
    }
    record_free(&record);
}

RUN_TESTS(cmocka_unit_test(every_level_plays_every_game_and_a_seed_repeats_it),
          cmocka_unit_test(budgets_rise_and_time_never_raises_one),
          cmocka_unit_test(level_2_grabs_where_level_3_looks_at_the_reply),
          cmocka_unit_test(levels_from_2_up_take_a_commander),
          cmocka_unit_test(level_2_never_moves_a_tentacle_out_of_sight))
