#include "support/support.h"

#include <fcntl.h>
#include <unistd.h>

#include "base/files.h"
#include "base/system.h"

TEST(a_wait_tells_which_descriptors_can_be_read)
{
    int quiet[2] = {0};
    int loud[2] = {0};
    assert_true(pipe_open(quiet) && pipe_open(loud));
    assert_true(fcntl(quiet[WRITE_END], F_GETFD) & FD_CLOEXEC);
    const int watched[] = {quiet[READ_END], -1, loud[READ_END]};
    assert_int_equal(wait_readable(watched, COUNT_OF(watched), 0, NULL), 0);
    close(loud[WRITE_END]);
    assert_int_equal(wait_readable(watched, COUNT_OF(watched), -1, NULL), 1 << 2);
}

static void assert_found(const char *called)
{
    char *expected = realpath("bin/real", NULL);
    char *found = find_program(called);
    assert_non_null(found);
    assert_string_equal(found, expected);
    free(found);
    free(expected);
}

TEST(a_program_is_found_as_a_shell_finds_it)
{
    enter_new_home();
    assert_true(make_parents("bin/", NULL) && make_parents("other/game/", NULL));
    assert_true(file_write("bin/real", "", NULL));
    assert_int_equal(chmod("bin/real", 0700), 0);
    assert_int_equal(symlink("bin/real", "game"), 0);
    setenv("PATH", "other:bin", true);
    assert_found("real");
    assert_found("./game");
    assert_null(find_program("game"));
    setenv("PATH", "other::bin", true);
    assert_found("game");
}

RUN_TESTS(cmocka_unit_test(a_wait_tells_which_descriptors_can_be_read),
          cmocka_unit_test(a_program_is_found_as_a_shell_finds_it))
