/* Sets of squares. small.c and large_squares.h each define the type Squares and these functions.
 * moves.h and judgement.h are written in their terms. */
#pragma once

#include "games/takojudo/takojudo.h"

/* Where queens on some squares could go. */
typedef struct {
    Squares seen; /* the open squares that they reach, and the first obstacle on each line */
    int moves;
} Slides;

static inline Squares whole_board(const TakoJudoRules *tako);
static inline void add_square(const TakoJudoRules *tako, Squares *set, Cell cell);
static inline bool has_square(const TakoJudoRules *tako, const Squares *set, Cell cell);
static inline int size_of(Squares set);
static inline bool is_empty(Squares set);

static inline Squares both(Squares one, Squares other);
static inline Squares either(Squares one, Squares other);
static inline Squares without(Squares one, Squares other);

/* The squares and their neighbours. Like `seen`, it may spill over the edge of the board. */
static inline Squares around(Squares set);

/* The squares under heads that stand on `corners`; and where a head could stand within `set`. */
static inline Squares under_heads(Squares corners);
static inline Squares head_room(Squares set);

static inline Slides slides(const TakoJudoRules *tako, Squares from, Squares open);

/* Adds the moves of one queen over `open` squares, and returns the end of the list. */
static inline Move *list_slides(const TakoJudoRules *tako, Cell from, const Squares *open,
                                Move *next);
