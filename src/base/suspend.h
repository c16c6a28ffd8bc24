/* Ctrl-Z, and a clock that stands still while the program does. */
#pragma once

#include "base/clock.h"

/* Stops the program as SIGTSTP does when it is not caught, and returns when it goes on. Safe in a
 * signal handler. */
void suspend_program(void);

/* Has SIGTSTP call that, for a front end with no handler of its own. */
void catch_suspension(void);

/* As clock_now(), less the time spent in suspend_program(). */
Milliseconds clock_awake(void);
