/* The lines of three, worked out once for every way of filling the centre. */
#include "games/ttcc4/patterns.h"

static const int LINES[] = {07, 070, 0700, 0111, 0222, 0444, 0421, 0124};

static uint64_t squares_of(int pattern)
{
    uint64_t squares = 0;
    FOR_EACH_BIT (square, CENTRE)
        if (pattern_index(bit(square)) & pattern)
            squares |= bit(square);
    return squares;
}

void ttcc4_study_patterns(Ttcc4Rules *tables)
{
    for (int pieces = 0; pieces < PATTERNS; pieces++) {
        Pattern *pattern = &tables->patterns[pieces];
        pattern->shortage = 3;
        for (int i = 0; i < COUNT_OF(LINES); i++) {
            int lacking = LINES[i] & ~pieces;
            pattern->shortage = (uint8_t)min_int(pattern->shortage, count_bits(lacking));
            pattern->lines[3 - count_bits(lacking)] |= (uint8_t)bit(i);
            if (count_bits(lacking) == 1)
                pattern->gaps |= squares_of(lacking);
        }
    }
}
