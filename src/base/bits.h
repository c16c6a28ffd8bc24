/* Sets of small numbers, kept as bits. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

static inline uint64_t bit(int index)
{
    return UINT64_C(1) << index;
}

static inline bool has_bit(uint64_t bits, int index)
{
    return bits >> index & 1;
}

static inline int count_bits(uint64_t bits)
{
    return __builtin_popcountll(bits);
}

/* `bits` must not be empty. */
static inline int lowest_bit(uint64_t bits)
{
    return __builtin_ctzll(bits);
}

static inline int highest_bit(uint64_t bits)
{
    return 63 - __builtin_clzll(bits);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `index` and `member` are names being declared. */

/* Runs the statement that follows with `index` set to each member, lowest first. `break` acts as
 * `continue` in it. */
#define FOR_EACH_BIT(index, bits)                                                                  \
    for (uint64_t index##_left = (bits); index##_left; index##_left &= index##_left - 1)           \
        for (int index = lowest_bit(index##_left), index##_once = 1; index##_once; index##_once = 0)

/* A set of the numbers below 128. */
typedef struct {
    uint64_t words[2];
} WideSet;

static inline bool set_has(const WideSet *set, int member)
{
    return has_bit(set->words[member >> 6], member & 63);
}

static inline void set_add(WideSet *set, int member)
{
    set->words[member >> 6] |= bit(member & 63);
}

static inline int set_count(const WideSet *set)
{
    return count_bits(set->words[0]) + count_bits(set->words[1]);
}

static inline bool set_is_empty(const WideSet *set)
{
    return !(set->words[0] | set->words[1]);
}

/* As FOR_EACH_BIT, for a WideSet. */
#define FOR_EACH_MEMBER(member, set)                                                               \
    for (int member##_word = 0; member##_word < 2; member##_word++)                                \
        FOR_EACH_BIT (member##_bit, (set).words[member##_word])                                    \
            for (int member = member##_word * 64 + member##_bit, member##_once = 1; member##_once; \
                 member##_once = 0)

/* NOLINTEND(bugprone-macro-parentheses) */
