/* The boards from 10 by 10 up, on which a set of squares is a word for each rank. */
#pragma once

#include <stdint.h>

/* Eight ranks, which the processor may handle at once. */
typedef uint32_t Band __attribute__((vector_size(32), aligned(16)));

/* Band `a` has the ranks 0, 4, 8 and so on, and `b` those above them. Named members stay in
 * registers, where an array would be copied about. */
typedef struct {
    Band a, b, c, d;
} Squares;

#include "games/takojudo/squares.h"

enum { BANDS = 4, BAND_RANKS = 8 };

typedef union {
    Squares set;
    uint32_t rows[BANDS * BAND_RANKS];
    uint64_t words[BANDS * BAND_RANKS / 2];
} Storage;

typedef uint32_t Row __attribute__((may_alias));

static inline unsigned row_index(unsigned rank)
{
    return rank % BANDS * BAND_RANKS + rank / BANDS;
}

static inline Squares whole_board(const TakoJudoRules *tako)
{
    const Band ranks = {0, 4, 8, 12, 16, 20, 24, 28};
    uint32_t size = (uint32_t)tako->size;
    uint32_t files = (1U << size) - 1;
    Band even = -((ranks - size) >> 31) & files;
    Band later = -((ranks + 2 - size) >> 31) & files;
    return (Squares){even, even, later, later};
}

static inline void add_square(const TakoJudoRules *tako, Squares *set, Cell cell)
{
    Square square = square_of(tako, cell);
    ((Row *)set)[row_index(square.rank)] |= 1U << square.file;
}

static inline bool has_square(const TakoJudoRules *tako, const Squares *set, Cell cell)
{
    Square square = square_of(tako, cell);
    return ((const Row *)set)[row_index(square.rank)] >> square.file & 1;
}

static inline int size_of(Squares set)
{
    Storage storage = {set};
    int size = 0;
#pragma GCC unroll 16
    for (int i = 0; i < COUNT_OF(storage.words); i++)
        size += count_bits(storage.words[i]);
    return size;
}

static inline bool is_empty(Squares set)
{
    Storage any = {{.a = set.a | set.b | set.c | set.d}};
    return !(any.words[0] | any.words[1] | any.words[2] | any.words[3]);
}

static inline Squares both(Squares one, Squares other)
{
    return (Squares){one.a & other.a, one.b & other.b, one.c & other.c, one.d & other.d};
}

static inline Squares either(Squares one, Squares other)
{
    return (Squares){one.a | other.a, one.b | other.b, one.c | other.c, one.d | other.d};
}

static inline Squares without(Squares one, Squares other)
{
    return (Squares){one.a & ~other.a, one.b & ~other.b, one.c & ~other.c, one.d & ~other.d};
}

static inline Squares east(Squares set, int files)
{
    return (Squares){set.a << files, set.b << files, set.c << files, set.d << files};
}

static inline Squares west(Squares set, int files)
{
    return (Squares){set.a >> files, set.b >> files, set.c >> files, set.d >> files};
}

/* What wraps round is beyond the largest board. */
static inline Squares north(Squares set)
{
    Band d = set.d;
    return (Squares){{d[7], d[0], d[1], d[2], d[3], d[4], d[5], d[6]}, set.a, set.b, set.c};
}

static inline Squares south(Squares set)
{
    Band a = set.a;
    return (Squares){set.b, set.c, set.d, {a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[0]}};
}

static inline Squares around(Squares set)
{
    set = either(set, either(east(set, 1), west(set, 1)));
    return either(set, either(north(set), south(set)));
}

static inline Squares under_heads(Squares corners)
{
    corners = either(corners, east(corners, 1));
    return either(corners, north(corners));
}

static inline Squares head_room(Squares set)
{
    set = both(set, west(set, 1));
    return both(set, south(set));
}

/* Along the ranks, a Kogge-Stone fill: the rays grow by 1, 2, 4, 8 and 16 squares. */
static inline Squares slide_along(Squares (*shift)(Squares, int), Squares from, Squares open)
{
#pragma GCC unroll 5
    for (int leap = 1; leap < LARGEST_SIZE; leap *= 2) {
        from = either(from, both(open, shift(from, leap)));
        open = both(open, shift(open, leap));
    }
    return shift(from, 1);
}

/* Carries the rays of three directions from rank to rank, north (1) or south (-1). */
static inline int sweep(int size, int way, const Storage *from, const Storage *open, Storage *seen)
{
    uint32_t left = 0;
    uint32_t straight = 0;
    uint32_t right = 0;
    int moves = 0;
    for (int rank = way > 0 ? 0 : size - 1; rank >= 0 && rank < size; rank += way) {
        unsigned row = row_index(rank);
        seen->rows[row] |= left | straight | right;
        left &= open->rows[row];
        straight &= open->rows[row];
        right &= open->rows[row];
        moves += count_bits(left) + count_bits(straight) + count_bits(right);
        left = (left | from->rows[row]) >> 1;
        straight |= from->rows[row];
        right = (right | from->rows[row]) << 1;
    }
    return moves;
}

static inline Slides slides(const TakoJudoRules *tako, Squares from, Squares open)
{
    Squares eastwards = slide_along(east, from, open);
    Squares westwards = slide_along(west, from, open);
    const Storage from_rows = {from};
    const Storage open_rows = {open};
    Storage seen = {either(eastwards, westwards)};
    int moves = size_of(both(eastwards, open)) + size_of(both(westwards, open)) +
                sweep(tako->size, 1, &from_rows, &open_rows, &seen) +
                sweep(tako->size, -1, &from_rows, &open_rows, &seen);
    return (Slides){seen.set, moves};
}

static inline Move *list_slides(const TakoJudoRules *tako, Cell from, const Squares *open,
                                Move *next)
{
    for (Direction d = 0; d < DIRECTION_COUNT; d++)
        for (Cell to = tako->neighbour[from][d]; to != NO_CELL && has_square(tako, open, to);
             to = tako->neighbour[to][d])
            *next++ = make_move(from, to, 0);
    return next;
}
