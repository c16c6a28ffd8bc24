/* What a game implements. Its tables follow its files: Mechanics in rules.c, Notation in
 * notation.c, View in view.c and Strategy in strategy.c. See docs/adding-a-game.md. */
#pragma once

#include "base/problem.h"
#include "model/move.h"
#include "model/options.h"
#include "model/position.h"

typedef struct Game Game;
typedef struct Rules Rules;
typedef struct Notation Notation;
typedef struct View View;
typedef struct Strategy Strategy;
typedef struct Adviser Adviser;

/* None of these is called on a finished position, but for `key`. */
typedef struct {
    /* Fills `moves` with the legal moves, at least one, and returns their number. */
    int (*generate)(const Rules *rules, const Position *position, Move *moves);

    /* Optional: the same number, found faster. */
    int (*count)(const Rules *rules, const Position *position);

    /* Sets `after`, which is not `position`, to what a legal move leaves, result and all. */
    void (*apply)(const Rules *rules, const Position *position, Move move, Position *after);

    /* A hash of all that the position's text holds. */
    uint64_t (*key)(const Rules *rules, const Position *position);

    /* Whether a move between any cells of the board is legal; `objection` gets the broken rule. */
    bool (*allows)(const Rules *rules, const Position *position, Move move, Problem *objection);
} Mechanics;

/* A game with its options fixed: built once, then only read, by any thread. A game that needs
 * tables makes this the first member of a larger struct. */
struct Rules {
    const Game *game;
    Options options;
    const Mechanics *mechanics;
    const Strategy *strategy;
    int seat_count;
    SeatSet teams[MAX_SEATS]; /* each seat with its partners; left empty, the seat alone */
    Position start;
};

struct Game {
    const char *id;
    const char *title;
    const char *summary;
    OptionSpecs options;
    bool house_draws; /* drawn by repetition and by length, having no end of its own */

    /* Allocates the rules, and fills in all but `game` and `options`. */
    Rules *(*prepare)(const Options *options);

    const Notation *notation;
    const View *view;
    const Adviser *adviser; /* optional: see model/advice.h */
};

Rules *rules_new(const Game *game, const Options *options);
void rules_free(Rules *rules);

/* The seats that play against `seat`. */
static inline SeatSet rivals_of(const Rules *rules, Seat seat)
{
    return (SeatSet)((seat_set(rules->seat_count) - 1) & ~rules->teams[seat]);
}

/* Partners count as one. Between two sides, one's gain is the other's loss. */
int side_count(const Rules *rules);

typedef struct {
    Move moves[MAX_MOVES];
    int count;
} MoveList;

void legal_moves(const Rules *rules, const Position *position, MoveList *list);
bool is_legal(const Rules *rules, const Position *position, Move move, Problem *objection);
Position position_after(const Rules *rules, const Position *position, Move move);
uint64_t position_key(const Rules *rules, const Position *position);
bool is_start(const Rules *rules, const Position *position);

/* The number of move sequences of length `depth`, ignoring the house draws. */
uint64_t perft(const Rules *rules, const Position *position, int depth);
