#include "support/support.h"

#include <signal.h>

#include "base/threads.h"

static void *read_mask(void *mask)
{
    pthread_sigmask(SIG_BLOCK, NULL, mask);
    return NULL;
}

/* A blocked crash would end the program without the handler that restores the terminal. */
TEST(a_thread_takes_its_own_faults_and_no_signal_from_outside)
{
    sigset_t mask;
    pthread_t thread;
    assert_true(thread_start(&thread, read_mask, &mask));
    pthread_join(thread, NULL);
    assert_true(sigismember(&mask, SIGINT) && sigismember(&mask, SIGWINCH));
    assert_false(sigismember(&mask, SIGSEGV) || sigismember(&mask, SIGABRT));
    read_mask(&mask);
    assert_false(sigismember(&mask, SIGINT));
}

RUN_TESTS(cmocka_unit_test(a_thread_takes_its_own_faults_and_no_signal_from_outside))
