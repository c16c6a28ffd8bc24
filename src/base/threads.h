/* Threads for thinking. */
#pragma once

#include <pthread.h>
#include <stdbool.h>

enum { MAX_THREADS = 256 };

/* The cores that this process may use. */
int core_count(void);

/* Starts a thread with a stack deep enough for a search. False if the system has none to give.
 * Signals from outside pass it by: they are for the thread that owns the terminal. */
bool thread_start(pthread_t *thread, void *(*work)(void *), void *subject);

/* Puts the calling thread, and those that it starts, behind the others where the system can. */
void thread_give_way(void);
