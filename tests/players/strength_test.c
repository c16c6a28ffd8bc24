#include "support/support.h"

#include "games/registry.h"
#include "players/strength.h"

TEST(every_scale_rises_and_keeps_the_fixed_levels)
{
    for (int i = 0; i < game_count(); i++) {
        Record record = set_up(game_at(i)->id, "", NULL, "");
        const Strategy *strategy = record.rules->strategy;
        for (Tenths level = LOWEST_TENTHS + 1; level <= TOP_TENTHS; level++) {
            assert_true(level_skill(strategy, level) > level_skill(strategy, level - 1));
            assert_true(level_elo(strategy, level) > level_elo(strategy, level - 1));
            assert_int_equal(level_of_elo(strategy, level_elo(strategy, level)), level);
        }
        for (uint64_t seed = 0; seed < 300; seed++)
            for (int level = LOWEST_LEVEL; level < TOP_LEVEL; level++) {
                Skill skill = skill_of_the_day(level_skill(strategy, level * TENTHS), seed);
                Strength strength = strength_at(strategy, skill, seed);
                assert_int_equal(strength.policy, level <= POLICY_LEVELS ? level : 0);
                assert_true(strength.nodes <= strategy->budgets.master);
                assert_int_equal(is_fallible(&strength.bias), level > POLICY_LEVELS && level < 7);
            }
        record_free(&record);
    }
}

TEST(between_two_marks_a_lot_picks_the_way)
{
    Record record = set_up("ploy", "", NULL, "");
    int ways[POLICY_LEVELS + 1] = {0};
    for (uint64_t seed = 0; seed < 1000; seed++)
        ways[strength_at(record.rules->strategy, SKILL_CASUAL + 30, seed).policy]++;
    assert_in_range(ways[0], 250, 350);
    assert_int_equal(ways[0] + ways[POLICY_LEVELS], 1000);
    record_free(&record);
}

RUN_TESTS(cmocka_unit_test(every_scale_rises_and_keeps_the_fixed_levels),
          cmocka_unit_test(between_two_marks_a_lot_picks_the_way))
