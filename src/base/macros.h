/* The few things that C11 has no plain word for. */
#pragma once

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#define PRINTF_LIKE(format_index, first_argument)                                                  \
    __attribute__((format(printf, format_index, first_argument)))

/* A function on the search's path. It is built twice, and the loader picks the one with POPCNT and
 * BMI where the processor has them. Such a function must be static, so a plain one exports it where
 * need be. Clang's tools may read the config.h of a build with GCC. */
#if defined HAVE_TARGET_CLONES && !defined __clang__
#define HOT __attribute__((flatten, target_clones("default", "arch=x86-64-v3")))
#else
#define HOT __attribute__((flatten))
#endif

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int lowest, int highest)
{
    return max_int(lowest, min_int(value, highest));
}

static inline int sign_of(int value)
{
    return (value > 0) - (value < 0);
}

/* The remainder that counting round a ring gives: never negative. */
static inline int wrap_int(int value, int count)
{
    return (value % count + count) % count;
}
