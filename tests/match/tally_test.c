#include "support/support.h"

#include "match/tally.h"

static void assert_written(Tally tally, bool rated, const char *expected)
{
    Text text = {0};
    tally_write(tally, rated, &text);
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

/* Wilson's interval for 75 of 100 is 65.7% to 82.5%. */
TEST(without_draws_the_range_is_wilsons)
{
    assert_written((Tally){75, 0, 25}, true,
                   "score 75.0% from 65.7% to 82.5%\nelo +191 from +113 to +269\n"
                   "wins 75 draws 0 losses 25\n");
}

TEST(a_clean_sweep_still_has_a_lower_bound)
{
    assert_written((Tally){10, 0, 0}, true,
                   "score 100.0% from 72.2% to 100.0%\nelo +inf from +166 to +inf\n"
                   "wins 10 draws 0 losses 0\n");
    assert_written((Tally){0, 0, 10}, false,
                   "score 0.0% from 0.0% to 27.8%\nwins 0 draws 0 losses 10\n");
}

TEST(draws_narrow_the_range)
{
    Estimate decisive = tally_estimate((Tally){50, 0, 50});
    Estimate drawish = tally_estimate((Tally){10, 80, 10});
    assert_true(decisive.share == drawish.share);
    assert_true(drawish.lowest > decisive.lowest && drawish.highest < decisive.highest);
}

RUN_TESTS(cmocka_unit_test(without_draws_the_range_is_wilsons),
          cmocka_unit_test(a_clean_sweep_still_has_a_lower_bound),
          cmocka_unit_test(draws_narrow_the_range))
