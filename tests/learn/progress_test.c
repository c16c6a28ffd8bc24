/* The progress file: old ones open, damaged ones are left alone, and copies share it. */
#include "support/support.h"

#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/files.h"
#include "base/paths.h"
#include "games/registry.h"
#include "learn/progress.h"

static const char WON[] = "a3-c4 pass @c pass a5-b5 pass b5-c5";

static char *enter_empty_home(void)
{
    char home[] = "/tmp/oddboard-progress-XXXXXX";
    assert_non_null(mkdtemp(home));
    setenv("XDG_STATE_HOME", home, 1);
    char *path = state_path("progress");
    assert_true(make_parents(path, NULL));
    return path;
}

static void leave_home(char *path)
{
    char *lock = format_string("%s.lock", path);
    unlink(lock);
    unlink(path);
    for (int up = 0; up < 2; up++) {
        *strrchr(path, '/') = '\0';
        assert_int_equal(rmdir(path), 0);
    }
    free(lock);
    free(path);
}

static void assert_file(const char *path, const char *expected)
{
    Text text = {0};
    assert_true(file_read(path, &text, NULL));
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

TEST(format_1_opens_and_keeps_what_it_does_not_know)
{
    const Game *game = game_find("ploy", NULL);
    Text stored = {0};
    Text written = {0};
    Progress progress = {0};
    Course lessons;
    assert_true(file_read(test_file("vectors/progress/format-1"), &stored, NULL));
    assert_true(progress_read(text_string(&stored), &progress, NULL));
    assert_true(course_load(&lessons, game, COURSE_LESSONS, NULL));
    assert_int_equal(progress_count_solved(&progress, &lessons), 2);
    assert_int_equal(progress_next_exercise(&progress, &lessons), 1);
    assert_int_equal(progress_results(&progress, game, 3).wins, 4);
    assert_int_equal(progress_results(&progress, game, 4).draws, 1);
    progress_write(&progress, &written);
    assert_string_equal(text_string(&written), text_string(&stored));
    course_free(&lessons);
    progress_free(&progress);
    text_free(&written);
    text_free(&stored);
}

TEST(the_suggested_level_follows_the_results)
{
    static const struct {
        const char *lines;
        int level;
    } CASES[] = {
        {"", 3},
        {"win ploy 3 1\n", 4},
        {"win ploy 3 1\nloss ploy 3 2\n", 3},
        {"loss ploy 3 3\n", 2},
        {"loss ploy 3 3\nloss ploy 2 3\nloss ploy 1 9\n", 1},
        {"win ploy 5 2\nloss ploy 6 3\n", 5},
        {"win ploy 8 1\n", 8},
        {"win ttcc4 7 1\n", 3},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char *text = format_string("oddboard-progress 1\n%s", CASES[i].lines);
        Progress progress = {0};
        assert_true(progress_read(text, &progress, NULL));
        assert_int_equal(progress_suggested_level(&progress, game_find("ploy", NULL)),
                         CASES[i].level);
        progress_free(&progress);
        free(text);
    }
}

TEST(a_damaged_file_is_named_once_and_never_written)
{
    static const char *const DAMAGED[] = {"shopping list\n", "oddboard-progress 2\n",
                                          "oddboard-progress 1\nwin ploy 3 many\n",
                                          "oddboard-progress 1\nwin ploy\n"};
    char *path = enter_empty_home();
    Record record = set_up("ttcc4", "", NULL, WON);
    for (int i = 0; i < COUNT_OF(DAMAGED); i++) {
        Progress progress;
        Problem problem;
        assert_true(file_write(path, DAMAGED[i], NULL));
        assert_false(progress_load(&progress, &problem));
        assert_contains(problem.text, path);
        assert_true(progress_add_result(&progress, &record, NULL));
        assert_int_equal(progress_results(&progress, record.rules->game, USUAL_LEVEL).wins, 1);
        assert_file(path, DAMAGED[i]);
        progress_free(&progress);
    }
    record_free(&record);
    leave_home(path);
}

TEST(only_whole_games_against_the_computer_count)
{
    char *path = enter_empty_home();
    Progress progress = {0};
    Record records[] = {set_up("ttcc4", "", NULL, WON), set_up("ttcc4", "", NULL, WON),
                        set_up("ttcc4", "", NULL, WON), set_up("ttcc4", "", NULL, "a3-c4"),
                        set_up("ttcc4", "", "7/7/2DD2p/4D1c/6n/7/7 w 9", "@e")};
    records[1].seats[0] = level_player(5);
    records[1].seats[1] = records[2].seats[1] = (Player){.kind = PLAYER_HUMAN};
    for (int i = 0; i < COUNT_OF(records); i++) {
        assert_true(progress_add_result(&progress, &records[i], NULL));
        record_free(&records[i]);
    }
    assert_file(path, "oddboard-progress 1\nwin ttcc4 3 1\nloss ttcc4 5 1\n");
    progress_free(&progress);
    leave_home(path);
}

TEST(copies_that_write_at_once_lose_nothing)
{
    enum { COPIES = 4, WINS_EACH = 5 };
    char *path = enter_empty_home();
    Record record = set_up("ttcc4", "", NULL, WON);
    fflush(stdout);
    for (int copy = 0; copy < COPIES; copy++) {
        if (fork() != 0)
            continue;
        Progress progress = {0};
        for (int i = 0; i < WINS_EACH; i++)
            progress_add_result(&progress, &record, NULL);
        _exit(EXIT_SUCCESS);
    }
    while (wait(NULL) > 0)
        continue;
    assert_file(path, "oddboard-progress 1\nwin ttcc4 3 20\n");
    record_free(&record);
    leave_home(path);
}

RUN_TESTS(cmocka_unit_test(format_1_opens_and_keeps_what_it_does_not_know),
          cmocka_unit_test(the_suggested_level_follows_the_results),
          cmocka_unit_test(a_damaged_file_is_named_once_and_never_written),
          cmocka_unit_test(only_whole_games_against_the_computer_count),
          cmocka_unit_test(copies_that_write_at_once_lose_nothing))
