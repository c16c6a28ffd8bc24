/* What the files of Ploy share. */
#pragma once

#include "base/bits.h"
#include "model/compass.h"
#include "model/game.h"
#include "model/tokens.h"

enum { OPTION_VARIANT };
typedef enum { VARIANT_TWO, VARIANT_FOUR, VARIANT_PARTNERS } Variant;

enum { SIZE = 9, SQUARES = SIZE * SIZE, MAX_COLOURS = 4 };

/* A piece's kind is its number of lines. Set-up positions may hold pieces with more. */
enum { SHIELD = 1, PROBE, LANCE, COMMANDER };

/* Cells count along the ranks from a1. A move's detail is its turn, in eighths clockwise. */
typedef struct {
    Rules rules;
    Variant variant;
    int16_t neighbour[SQUARES][DIRECTION_COUNT]; /* NO_CELL past the edge */
} Arena;

typedef struct GAME_STATE {
    uint64_t key;
    WideSet pieces[MAX_COLOURS];
    uint8_t commanders[MAX_COLOURS];
    uint8_t lines[SQUARES]; /* a bit for each Direction; 0 on an empty square */
} Board;

_Static_assert(sizeof(Board) <= STATE_BYTES, "a board fits in a position");

static inline const Arena *arena_of(const Rules *rules)
{
    return (const Arena *)rules;
}

static inline const Board *board_of(const Position *position)
{
    return (const Board *)position->state;
}

static inline Square square_of(Cell cell)
{
    return (Square){cell % SIZE, cell / SIZE};
}

static inline CellName name_of(Cell cell)
{
    return square_name(square_of(cell));
}

static inline int kind_of(unsigned lines)
{
    return count_bits(lines);
}

static inline int range_of(int kind)
{
    return kind <= LANCE ? kind : 1;
}

static inline Seat owner_of(const Board *board, Cell cell)
{
    for (Seat seat = 0; seat < MAX_COLOURS; seat++)
        if (set_has(&board->pieces[seat], cell))
            return seat;
    return NO_SEAT;
}

/* No commander, or nothing but commanders. */
static inline bool is_beaten(const Board *board, Seat seat)
{
    return board->commanders[seat] == 0 ||
           board->commanders[seat] == set_count(&board->pieces[seat]);
}

/* The letter of each seat's colour in a position's text. */
static inline const char *colour_letters(const Rules *rules)
{
    return rules->seat_count == 2 ? "bw" : "gcyb";
}

Rules *ploy_prepare(const Options *options);
void ploy_place(Board *board, Cell cell, Seat seat, unsigned lines);

/* Gives the turn to `seat`, or to the next that may have it, and judges the position. */
void ploy_begin_turn(const Arena *arena, Position *position, Seat seat);

extern const Game ploy_game;
extern const Notation ploy_notation;
extern const Adviser ploy_adviser;
extern const View ploy_view;
extern const Strategy ploy_strategy;
