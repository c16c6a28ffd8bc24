/* The moves of one game and the positions between them, with the two house draws that depend on
 * the past: repetition and length. */
#pragma once

#include "model/game.h"

enum { REPETITIONS_TO_DRAW = 3, MOVES_PER_SEAT = 200 };

typedef struct {
    Position position;
    uint64_t key;
    Move move; /* played from this position */
} Moment;

typedef struct {
    const Rules *rules; /* borrowed */
    Moment *moments;    /* `length` + 1 of them, and those that were undone */
    int length;         /* moves played */
    int recorded;       /* moves played or undone */
    int capacity;
} History;

typedef enum { ENDING_NONE, ENDING_RULES, ENDING_REPETITION, ENDING_LENGTH } Ending;

void history_start(History *history, const Rules *rules, const Position *start);
void history_free(History *history);

/* A copy that another thread may own. */
History history_copy(const History *history);

const Position *history_position(const History *history);

/* Plays a legal move. The undone moves are kept only if it is the first of them. */
void history_play(History *history, Move move);

/* Undoes or redoes until `length` moves, at most `recorded`, are played. */
void history_seek(History *history, int length);

/* How often the present position has occurred, this time included. */
int history_occurrences(const History *history);

/* Moves, by all seats together, before the draw by length; INT_MAX in a game without it. */
int history_moves_left(const History *history);

Ending history_ending(const History *history);

/* The legal moves: none once a house draw applies. */
void history_moves(const History *history, MoveList *list);

/* Whether move `index` is the first of a turn, which may have several; or the first of a round, in
 * which each seat has a turn. */
bool history_begins_turn(const History *history, int index);
bool history_begins_round(const History *history, int index);

/* The rounds that the first `length` moves have begun. */
int history_rounds(const History *history, int length);

/* Whether the side that made the last move has more to play in the same turn. */
bool is_in_mid_turn(const History *history);

/* Whether nothing is left of such a turn but to end it. */
bool must_end_turn(const History *history);

/* The last move of the player who is now to move, or NO_MOVE. */
Move history_previous_move(const History *history);
