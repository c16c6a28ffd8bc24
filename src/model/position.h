/* A position of any game. It holds no pointers, so assignment copies it. */
#pragma once

#include <stdalign.h>
#include <stdbool.h>
#include <stdint.h>

/* Counted from 0 here, and from 1 wherever a player or a script sees it. */
typedef int Seat;

enum { MAX_SEATS = 6, NO_SEAT = -1 };

/* One bit a seat. */
typedef uint8_t SeatSet;

enum { STATE_BYTES = 352 };

typedef struct {
    uint8_t seat;    /* whose turn it is */
    uint8_t mover;   /* who chooses the move: `seat`, unless another stands in for it */
    bool over;       /* by the game's own rules; a History adds the house draws */
    SeatSet winners; /* empty in a draw */
    alignas(16) unsigned char state[STATE_BYTES]; /* the game's own struct, marked GAME_STATE */
} Position;

#define GAME_STATE __attribute__((may_alias))

/* The game's own struct within a position. One that is too large does not compile. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `Type` is a type. */
#define STATE_OF(Type, position)                                                                   \
    ((void)sizeof(struct {                                                                         \
         _Static_assert(sizeof(Type) <= STATE_BYTES, "the state fits in a position");              \
         char fits;                                                                                \
     }),                                                                                           \
     (Type *)(position)->state)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline SeatSet seat_set(Seat seat)
{
    return (SeatSet)(1U << seat);
}

static inline bool seat_in(SeatSet seats, Seat seat)
{
    return seats >> seat & 1;
}

/* In a game of two. */
static inline Seat other_seat(Seat seat)
{
    return seat ^ 1;
}

/* Marks `position` as going on, with `seat` to move. */
static inline void give_turn(Position *position, Seat seat)
{
    position->seat = position->mover = (uint8_t)seat;
    position->over = false;
    position->winners = 0;
}

static inline void end_game(Position *position, SeatSet winners)
{
    position->over = true;
    position->winners = winners;
}
