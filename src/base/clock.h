/* Elapsed time. */
#pragma once

#include <stdint.h>

typedef int64_t Milliseconds;

/* Counts from an arbitrary start, and never goes back. */
Milliseconds clock_now(void);
