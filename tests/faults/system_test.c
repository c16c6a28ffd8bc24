/* Faults that no shell can bring about. These definitions take the place of the C library's. */
#include "support/support.h"

#include <errno.h>
#include <glob.h>
#include <pthread.h>
#include <unistd.h>

#include "play/bout.h"
#include "play/record_format.h"
#include "search/search.h"

static bool disk_is_full;
static int threads_refused;

/* NOLINTBEGIN(readability-inconsistent-declaration-*,readability-non-const-parameter) */

int fsync(int descriptor)
{
    (void)descriptor;
    errno = ENOSPC;
    return disk_is_full ? -1 : 0;
}

int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*work)(void *),
                   void *subject)
{
    (void)thread;
    (void)attributes;
    (void)work;
    (void)subject;
    threads_refused++;
    return EAGAIN;
}

/* NOLINTEND(readability-inconsistent-declaration-*,readability-non-const-parameter) */

static int moves_saved(const Bout *bout)
{
    Record saved;
    assert_true(record_load(bout->autosave.path, &saved, NULL));
    int length = saved.history.length;
    record_free(&saved);
    return length;
}

static void begin(Bout *bout, Settings *settings, const char *game, const char *moves)
{
    enter_new_home();
    *settings = settings_usual();
    Record record = set_up(game, "", NULL, moves);
    bout_begin(bout, &record, SEATS_CHOSEN, settings, 1);
}

TEST(a_full_disk_earns_one_warning_and_spoils_nothing)
{
    Settings settings;
    Bout bout;
    begin(&bout, &settings, "ttcc4", "");
    bout_play(&bout, PASS);
    disk_is_full = true;
    bout_play(&bout, PASS);
    assert_contains(bout.warning.text, "No space left on device");
    bout.warning = (Problem){0};
    bout_play(&bout, PASS);
    assert_string_equal(bout.warning.text, "");
    assert_int_equal(moves_saved(&bout), 1);
    glob_t left;
    assert_int_equal(glob(".local/state/oddboard/*/.[!.]*", 0, NULL, &left), GLOB_NOMATCH);

    disk_is_full = false;
    bout_play(&bout, PASS);
    assert_int_equal(moves_saved(&bout), 4);
    bout_end(&bout);
}

TEST(the_computer_plays_without_threads)
{
    Settings settings;
    Bout bout;
    begin(&bout, &settings, "ploy", "e3-e4");
    bout.record.seats[1] = level_player(4);
    Move move = NO_MOVE;
    bout_think(&bout);
    assert_true(bout_take_thought(&bout, &move, NULL));
    assert_true(is_legal(bout.record.rules, bout_position(&bout), move, NULL));

    threads_refused = 0;
    Report report =
        search_once(&bout.record.history, &(Limits){.nodes = 20000, .threads = 4}, NULL);
    assert_true(threads_refused > 0);
    assert_true(is_legal(bout.record.rules, bout_position(&bout), report.line[0], NULL));
    bout_end(&bout);
}

RUN_TESTS(cmocka_unit_test(a_full_disk_earns_one_warning_and_spoils_nothing),
          cmocka_unit_test(the_computer_plays_without_threads))
