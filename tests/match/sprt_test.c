#include "support/support.h"

#include <math.h>

#include "base/random.h"
#include "match/sprt.h"

static void assert_near(double value, double expected, double tolerance)
{
    if (!(fabs(value - expected) <= tolerance))
        fail_msg("%g is not within %g of %g", value, tolerance, expected);
}

static double share_of(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

TEST(with_wins_and_losses_alone_the_ratio_is_walds)
{
    Sprt sprt = {0, 20, 2, {40, 0, 0, 0, 60}};
    double share = share_of(20);
    assert_near(sprt_llr(&sprt), 60 * log(2 * share) + 40 * log(2 * (1 - share)), 1e-6);
    sprt.rounds[0] = 0;
    assert_near(sprt_llr(&sprt), 60 * log(2 * share), 1e-6);
}

/* The mean is 0.5125 and the variance 0.06422. */
TEST(over_many_rounds_the_ratio_nears_that_of_normal_distributions)
{
    Sprt sprt = {0, 5, 2, {600, 2400, 3600, 2700, 700}};
    double share = share_of(5);
    double normal = 10000 * (share - 0.5) * (2 * 0.5125 - 0.5 - share) / (2 * 0.06422);
    assert_near(sprt_llr(&sprt), normal, normal / 100);
}

TEST(split_rounds_alone_speak_for_equals)
{
    Sprt sprt = {0, 10, 2, {0}};
    assert_int_equal(sprt_verdict(&sprt), SPRT_UNDECIDED);
    sprt.rounds[2] = 10;
    assert_int_equal(sprt_verdict(&sprt), SPRT_UNDECIDED);
    sprt.rounds[2] = 200;
    assert_int_equal(sprt_verdict(&sprt), SPRT_H0);
}

static int passes_in_200(double true_elo)
{
    Random random = {1};
    int passes = 0;
    for (int trial = 0; trial < 200; trial++) {
        Sprt sprt = {0, 100, 2, {0}};
        while (sprt_verdict(&sprt) == SPRT_UNDECIDED) {
            int half_points = 0;
            for (int toss = 0; toss < 4; toss++)
                half_points += random_below(&random, 1000) < 1000 * share_of(true_elo);
            sprt.rounds[half_points]++;
        }
        passes += sprt_verdict(&sprt) == SPRT_H1;
    }
    return passes;
}

TEST(it_errs_about_once_in_twenty)
{
    assert_in_range(passes_in_200(0), 1, 16);
    assert_in_range(passes_in_200(100), 184, 199);
}

TEST(the_bounds_are_two_rising_numbers)
{
    static const char *const BAD[] = {"", "5", "5,", ",5", "5,0", "0,0", "0,5,9", "0,nan", "0,1e9"};
    Sprt sprt;
    assert_true(sprt_read("−1.5, 4", 2, &sprt, NULL));
    assert_true(sprt.elo0 == -1.5 && sprt.elo1 == 4);
    for (int i = 0; i < COUNT_OF(BAD); i++)
        assert_false(sprt_read(BAD[i], 2, &sprt, NULL));
}

RUN_TESTS(cmocka_unit_test(with_wins_and_losses_alone_the_ratio_is_walds),
          cmocka_unit_test(over_many_rounds_the_ratio_nears_that_of_normal_distributions),
          cmocka_unit_test(split_rounds_alone_speak_for_equals),
          cmocka_unit_test(it_errs_about_once_in_twenty),
          cmocka_unit_test(the_bounds_are_two_rising_numbers))
