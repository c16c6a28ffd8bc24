/* Elapsed time. */
#pragma once

#include <stdint.h>

typedef int64_t Milliseconds;

enum { SECOND = 1000, MINUTE = 60 * SECOND };

/* Counts from an arbitrary start, and never goes back. */
Milliseconds clock_now(void);
