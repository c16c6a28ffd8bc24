/* The algebra of WideSets. */
#pragma once

#include "base/bits.h"

static inline WideSet only(int cell)
{
    uint64_t is_high = (unsigned)cell / 64;
    return (WideSet){{(is_high ^ 1) << (cell & 63), is_high << (cell & 63)}};
}

static inline WideSet both(WideSet a, WideSet b)
{
    return (WideSet){{a.words[0] & b.words[0], a.words[1] & b.words[1]}};
}

static inline WideSet either(WideSet a, WideSet b)
{
    return (WideSet){{a.words[0] | b.words[0], a.words[1] | b.words[1]}};
}

static inline WideSet without(WideSet a, WideSet b)
{
    return (WideSet){{a.words[0] & ~b.words[0], a.words[1] & ~b.words[1]}};
}

static inline WideSet toggled(WideSet a, WideSet b)
{
    return (WideSet){{a.words[0] ^ b.words[0], a.words[1] ^ b.words[1]}};
}

static inline int size_of(WideSet set)
{
    return set_count(&set);
}

static inline bool is_empty(WideSet set)
{
    return set_is_empty(&set);
}

static inline bool overlap(WideSet a, WideSet b)
{
    return !is_empty(both(a, b));
}

/* `set` must not be empty. */
static inline int lowest_member(WideSet set)
{
    return set.words[0] ? lowest_bit(set.words[0]) : 64 + lowest_bit(set.words[1]);
}

static inline int highest_member(WideSet set)
{
    return set.words[1] ? 64 + highest_bit(set.words[1]) : highest_bit(set.words[0]);
}
