/* Random numbers that a seed repeats on every machine (SplitMix64). */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* Spreads every bit of `value` over the whole result; also the way to make hash keys. */
static inline uint64_t scramble(uint64_t value)
{
    value = (value ^ value >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ value >> 27) * UINT64_C(0x94d049bb133111eb);
    return value ^ value >> 31;
}

uint64_t random_next(Random *random);

/* A number from 0 to `bound` - 1. */
int random_below(Random *random, int bound);

/* A seed that differs from run to run. */
uint64_t random_fresh_seed(void);
