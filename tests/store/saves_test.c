#include "support/support.h"

#include <utime.h>

#include "base/files.h"
#include "store/saves.h"

#define AUTOSAVES ".local/state/oddboard/autosaves/"

static void put(const char *path, const char *contents, time_t age)
{
    time_t then = time(NULL) - age;
    assert_true(make_parents(path, NULL) && file_write(path, contents, NULL));
    assert_int_equal(utime(path, &(struct utimbuf){then, then}), 0);
}

static int count_on(SaveStore store)
{
    SaveList list = {0};
    saves_list(store, &list);
    int count = list.count;
    saves_free(&list);
    return count;
}

TEST(a_game_has_one_file_which_moves_when_it_ends)
{
    enter_new_home();
    Record record = set_up("ttcc4", "", NULL, "@c");
    Autosave autosave = {0};
    assert_true(autosave_write(&autosave, &record, NULL));
    assert_true(autosave_write(&autosave, &record, NULL));
    assert_int_equal(count_on(STORE_UNFINISHED), 1);
    record_stop(&record, TERMINATION_AGREEMENT, 0);
    assert_true(autosave_write(&autosave, &record, NULL));
    assert_int_equal(count_on(STORE_UNFINISHED), 0);
    assert_int_equal(count_on(STORE_FINISHED), 1);
    autosave_free(&autosave);
    record_free(&record);
}

TEST(a_damaged_autosave_is_named_kept_and_passed_over)
{
    enter_new_home();
    put(AUTOSAVES "damaged.odd", "[Game \"ttcc4\"] @z", 100);
    put(AUTOSAVES "later.odd", "[Game \"ttcc4\"] @c @d", 200);
    put(AUTOSAVES "earlier.odd", "[Game \"ttcc4\"] @c", 300);
    Autosave autosave;
    Record record;
    Problem problem;
    assert_true(autosave_claim_latest(&autosave, &record, &problem));
    assert_int_equal(history_length(record.history), 2);
    assert_contains(problem.text, "damaged.odd: Line 1");
    assert_int_equal(count_on(STORE_UNFINISHED), 3);
    autosave_free(&autosave);
    record_free(&record);
}

TEST(only_what_a_killed_write_left_long_ago_is_swept_away)
{
    enter_new_home();
    put(AUTOSAVES ".oddboard-unfinished-write-1", "", 100000);
    put(AUTOSAVES ".oddboard-unfinished-write-2", "", 0);
    put(AUTOSAVES "notes.txt", "", 100000);
    assert_int_equal(count_on(STORE_UNFINISHED), 0);
    assert_false(file_exists(AUTOSAVES ".oddboard-unfinished-write-1"));
    assert_true(file_exists(AUTOSAVES ".oddboard-unfinished-write-2"));
    assert_true(file_exists(AUTOSAVES "notes.txt"));
}

RUN_TESTS(cmocka_unit_test(a_game_has_one_file_which_moves_when_it_ends),
          cmocka_unit_test(a_damaged_autosave_is_named_kept_and_passed_over),
          cmocka_unit_test(only_what_a_killed_write_left_long_ago_is_swept_away))
