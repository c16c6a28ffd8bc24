#include "support/support.h"

#include "search/budget.h"

TEST(a_clock_is_never_overdrawn)
{
    for (Milliseconds clock = 1; clock < 100000000; clock = clock * 3 / 2 + 1)
        for (Milliseconds increment = 0; increment <= 60000; increment = increment * 10 + 60) {
            Budget budget;
            budget_start(&budget, &(Limits){.clock = clock, .increment = increment}, NULL);
            assert_true(budget.most < clock);
            assert_true(budget.enough <= budget.most);
            assert_true(budget.most >= clock / 100);
        }
}

/* Every move takes all that it may, and 15 ms more. */
TEST(a_clock_lasts_for_the_longest_game)
{
    for (Milliseconds start = 10000; start <= 1000000; start *= 10) {
        Milliseconds clock = start;
        for (int moves = MOVES_PER_SEAT; moves > 0; moves--) {
            Budget budget;
            budget_start(&budget, &(Limits){.clock = clock, .moves_to_go = moves}, NULL);
            clock -= budget.most + 15;
            assert_true(clock > 0);
        }
        assert_true(clock < start / 10);
    }
}

TEST(the_shorter_of_time_and_clock_holds)
{
    Budget budget;
    budget_start(&budget, &(Limits){.time = 100, .clock = 600000}, NULL);
    assert_int_equal(budget.most, 100);
}

TEST(nodes_run_out_exactly)
{
    Budget budget;
    SearchControl control = {0};
    budget_start(&budget, &(Limits){.nodes = 1000}, &control);
    assert_true(budget_spend(&budget, 990));
    assert_int_equal(control.percent, 99);
    assert_int_equal(budget_batch(&budget), 10);
    assert_false(budget_spend(&budget, 10));
    assert_false(budget_allows_deeper(&budget));
}

RUN_TESTS(cmocka_unit_test(a_clock_is_never_overdrawn),
          cmocka_unit_test(a_clock_lasts_for_the_longest_game),
          cmocka_unit_test(the_shorter_of_time_and_clock_holds),
          cmocka_unit_test(nodes_run_out_exactly))
