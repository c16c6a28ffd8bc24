/* Missed mistakes come back. */
#include "support/support.h"

#include "base/calendar.h"
#include "base/files.h"
#include "base/paths.h"
#include "learn/drills.h"

static char position[] = "4D2/7/7/3N1p1/1P1C1c1/4n2/2ddD2 w 29";
static const Drill DRILL = {
    (char[]){"ttcc4"}, (char[]){""}, position, (char[]){"pass"}, (char[]){"@d"}, 0, 0};

static int count_due(int day)
{
    Drills due;
    assert_true(drills_load_due(day, &due, NULL));
    int count = due.count;
    drills_free(&due);
    return count;
}

static void keep(const char *contents)
{
    char *path = state_path("mistakes");
    assert_true(make_parents(path, NULL) && file_write(path, contents, NULL));
    free(path);
}

static void assert_kept(const char *part)
{
    char *path = state_path("mistakes");
    Text text = {0};
    assert_true(file_read(path, &text, NULL));
    assert_contains(text_string(&text), part);
    text_free(&text);
    free(path);
}

TEST(a_missed_one_comes_back_after_1_3_and_7_days_and_then_no_more)
{
    enter_new_home();
    assert_true(drill_note(&DRILL, true, 100, NULL));
    assert_int_equal(count_due(1000), 0);
    assert_true(drill_note(&DRILL, false, 100, NULL));
    /* Solving it at once proves nothing. */
    assert_true(drill_note(&DRILL, true, 100, NULL));
    static const int DAYS[] = {101, 104, 111};
    for (int i = 0; i < COUNT_OF(DAYS); i++) {
        assert_int_equal(count_due(DAYS[i] - 1), 0);
        assert_int_equal(count_due(DAYS[i]), 1);
        assert_true(drill_note(&DRILL, true, DAYS[i], NULL));
    }
    assert_int_equal(count_due(1000), 0);
}

TEST(format_1_opens_whole_and_keeps_games_that_are_unknown)
{
    Text fixture = {0};
    assert_true(file_read(test_file("formats/mistakes-1"), &fixture, NULL));
    enter_new_home();
    keep(text_string(&fixture));
    int day = 0;
    assert_true(day_read("2026-12-26", &day));
    assert_int_equal(count_due(day - 1), 0);
    assert_int_equal(count_due(day), 1);
    assert_int_equal(count_due(day + 7), 2);
    assert_true(drill_note(&DRILL, false, day - 1, NULL));
    assert_kept(text_string(&fixture));
    text_free(&fixture);
}

TEST(a_damaged_file_is_named_and_left_alone)
{
    enter_new_home();
    keep("oddboard-mistakes 1\n2026-02-30\t0\tttcc4\t\tx\ty\tz\n");
    Problem problem;
    assert_false(drill_note(&DRILL, false, 1, &problem));
    assert_contains(problem.text, "mistakes: Line 2");
    assert_kept("2026-02-30");
}

TEST(every_day_reads_back)
{
    for (int day = 0; day < 50000; day += 7) {
        int read = -1;
        assert_true(day_read(day_name(day).text, &read));
        assert_int_equal(read, day);
    }
    assert_string_equal(day_name(20812).text, "2026-12-25");
}

RUN_TESTS(cmocka_unit_test(format_1_opens_whole_and_keeps_games_that_are_unknown),
          cmocka_unit_test(a_missed_one_comes_back_after_1_3_and_7_days_and_then_no_more),
          cmocka_unit_test(a_damaged_file_is_named_and_left_alone),
          cmocka_unit_test(every_day_reads_back))
