#include "search/threads.h"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include "search/limits.h"

enum { NICENESS = 5, STACK_BYTES = 4 << 20 };

int core_count(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return clamp_int(CPU_COUNT(&allowed), 1, MAX_THREADS);
#endif
    return clamp_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MAX_THREADS);
}

bool thread_start(pthread_t *thread, void *(*work)(void *), void *subject)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    bool started = pthread_create(thread, &attributes, work, subject) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

/* Elsewhere than on Linux a priority belongs to the whole process. */
void thread_give_way(void)
{
#ifdef __linux__
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
#endif
}
