#include "support/support.h"

#include "base/names.h"
#include "base/quoted.h"
#include "base/typed.h"

static const char *const NAMES[] = {"play", "ploy", "players", "resume", "Tako Judo"};

static void assert_tidied(const char *typed, const char *expected)
{
    char *tidied = tidy(typed);
    assert_string_equal(tidied, expected);
    free(tidied);
}

TEST(typography_becomes_plain)
{
    assert_tidied("  a \t\r\n b  ", "a b");
    assert_tidied("a–b—c−d‑e→f", "a-b-c-d-e-f");
    assert_tidied("Ｃ３\u3000ｃ５", "C3 c5");
    assert_tidied("\ufeffa\u200b\u00adb\u00a0c", "ab c");
    assert_tidied("1… c3×c5", "1. c3xc5");
    assert_tidied("\" `“it’s «so» ok”` \"", "it's \"so\" ok");
    assert_tidied("é\xff", "é\ufffd");
    assert_tidied(" \"\" ", "");
}

TEST(a_name_is_found_whole_or_by_a_unique_start)
{
    assert_int_equal(find_name("PLAY", NAMES, COUNT_OF(NAMES)), 0);
    assert_int_equal(find_name("playe", NAMES, COUNT_OF(NAMES)), 2);
    assert_int_equal(find_name("“tako_jūdō”", NAMES, COUNT_OF(NAMES)), 4);
    assert_int_equal(find_name("pl", NAMES, COUNT_OF(NAMES)), -1);
    assert_int_equal(find_name("", NAMES, COUNT_OF(NAMES)), -1);
    assert_int_equal(find_name("resumes", NAMES, COUNT_OF(NAMES)), -1);
}

TEST(a_slip_gets_a_suggestion_and_nonsense_a_list)
{
    assert_string_equal(nearest_name("paly", NAMES, COUNT_OF(NAMES)), "play");
    assert_null(nearest_name("rezum", NAMES, COUNT_OF(NAMES)));
    Problem problem = {"No"};
    suggest_name(&problem, "resme", NAMES, COUNT_OF(NAMES));
    assert_string_equal(problem.text, "No. Did you mean \"resume\"?");
    problem = (Problem){"No"};
    suggest_name(&problem, "xyz", NAMES, 2);
    assert_string_equal(problem.text, "No. Choose from: play, ploy");
}

TEST(a_number_is_whole_and_within_bounds)
{
    static const char *const REFUSED[] = {"",    "11",  "-2",  "1.5",
                                          "1 0", "0x1", "1e1", "99999999999999999999"};
    int64_t number = 0;
    assert_true(read_number(" '１０' ", -1, 10, &number, NULL));
    assert_int_equal(number, 10);
    for (int i = 0; i < COUNT_OF(REFUSED); i++) {
        Problem problem;
        assert_false(read_number(REFUSED[i], -1, 10, &number, &problem));
        assert_contains(problem.text, "from -1 to 10");
    }
    assert_int_equal(number, 10);
}

TEST(any_text_survives_its_quotes)
{
    static const char *const PIECES[] = {"\"", "\\", "”", "'",  "]",   ";",
                                         "#",  " ",  "é", "\t", "\033"};
    Random random = {1};
    for (int i = 0; i < 5000; i++) {
        Text value = {0};
        Text written = {0};
        Text read = {0};
        for (int length = random_below(&random, 7); length > 0; length--)
            text_add(&value, PIECES[random_below(&random, COUNT_OF(PIECES))]);
        write_quoted(&written, text_string(&value));
        const char *cursor = text_string(&written);
        assert_true(read_quoted(&cursor, "];#", &read));
        assert_string_equal(text_string(&read), text_string(&value));
        assert_string_equal(cursor, "");
        text_free(&value);
        text_free(&written);
        text_free(&read);
    }
}

RUN_TESTS(cmocka_unit_test(typography_becomes_plain),
          cmocka_unit_test(a_name_is_found_whole_or_by_a_unique_start),
          cmocka_unit_test(a_slip_gets_a_suggestion_and_nonsense_a_list),
          cmocka_unit_test(a_number_is_whole_and_within_bounds),
          cmocka_unit_test(any_text_survives_its_quotes))
