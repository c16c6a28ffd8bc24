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

/* Work in parts that do not touch each other. Make it the first member of a larger struct. */
typedef struct SharedWork SharedWork;
struct SharedWork {
    void (*do_part)(SharedWork *work, int part);
};

/* Does the parts from 0 to `parts` - 1 on up to `threads` threads, the caller's among them. */
void work_together(SharedWork *work, int parts, int threads);

/* Puts the calling thread, and those that it starts, behind the others where the system can. */
void thread_give_way(void);
