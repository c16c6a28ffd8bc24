/* Sets of the 81 squares, and fans: a set for each of the eight directions, moved all at once. */
#pragma once

#include "base/bits.h"
#include "base/wide_set.h"

enum { SIZE = 9, SQUARES = SIZE * SIZE };

#define FILE_A_LOW UINT64_C(0x8040201008040201) /* file a, in the two words of a set */
#define FILE_A_HIGH UINT64_C(0x100)

static inline WideSet whole_board(void)
{
    return (WideSet){{UINT64_MAX, bit(SQUARES - 64) - 1}};
}

/* One word for each of four directions, which the processor may handle at once. */
typedef uint64_t FourWays __attribute__((vector_size(32), aligned(16), may_alias));

/* Cells count up to the north-west, north, north-east and east, and down the opposite ways. */
typedef struct {
    FourWays up_low, up_high;
    FourWays down_low, down_high;
} Fan;

static inline Fan fan_within(Fan fan, WideSet set)
{
    return (Fan){fan.up_low & set.words[0], fan.up_high & set.words[1], fan.down_low & set.words[0],
                 fan.down_high & set.words[1]};
}

static inline Fan fan_both(Fan a, Fan b)
{
    return (Fan){a.up_low & b.up_low, a.up_high & b.up_high, a.down_low & b.down_low,
                 a.down_high & b.down_high};
}

static inline Fan fan_either(Fan a, Fan b)
{
    return (Fan){a.up_low | b.up_low, a.up_high | b.up_high, a.down_low | b.down_low,
                 a.down_high | b.down_high};
}

/* Adds or removes `set` in the directions of `lines`. */
static inline Fan fan_toggle(Fan fan, WideSet set, unsigned lines)
{
    FourWays all = {lines, lines, lines, lines};
    FourWays up = -(all >> (FourWays){7, 0, 1, 2} & 1);
    FourWays down = -(all >> (FourWays){3, 4, 5, 6} & 1);
    return (Fan){fan.up_low ^ (up & set.words[0]), fan.up_high ^ (up & set.words[1]),
                 fan.down_low ^ (down & set.words[0]), fan.down_high ^ (down & set.words[1])};
}

/* Moves each set one square its own way. What goes over the top rank is left in the spare bits. */
static inline Fan fan_step(Fan fan)
{
    const uint64_t a_low = FILE_A_LOW;
    const uint64_t a_high = FILE_A_HIGH;
    const uint64_t i_low = a_low << 8;
    const uint64_t i_high = a_high << 8 | a_high >> 1;
    const FourWays step = {SIZE - 1, SIZE, SIZE + 1, 1};
    FourWays up_low = fan.up_low & ~(FourWays){a_low, 0, i_low, i_low};
    FourWays up_high = fan.up_high & ~(FourWays){a_high, 0, i_high, i_high};
    FourWays down_low = fan.down_low & ~(FourWays){i_low, 0, a_low, a_low};
    FourWays down_high = fan.down_high & ~(FourWays){i_high, 0, a_high, a_high};
    return (Fan){up_low << step, up_high << step | up_low >> (64 - step),
                 down_low >> step | down_high << (64 - step), down_high >> step};
}

/* The squares of the board that are in any of the sets. */
static inline WideSet fan_squares(Fan fan)
{
    FourWays low = fan.up_low | fan.down_low;
    FourWays high = fan.up_high | fan.down_high;
    FourWays half =
        (FourWays){low[0], high[0], low[2], high[2]} | (FourWays){low[1], high[1], low[3], high[3]};
    return both((WideSet){{half[0] | half[2], half[1] | half[3]}}, whole_board());
}

/* The sizes of the sets together. They must hold only squares of the board. */
static inline int fan_count(Fan fan)
{
    FourWays high = fan.up_high | fan.down_high << 32;
    int count = 0;
#pragma GCC unroll 4
    for (int way = 0; way < 4; way++)
        count +=
            count_bits(fan.up_low[way]) + count_bits(fan.down_low[way]) + count_bits(high[way]);
    return count;
}
