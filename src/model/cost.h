/* What a bad move costs, as a fact that can be seen by playing a line out. */
#pragma once

#include "base/text.h"
#include "model/line.h"
#include "model/tokens.h"

/* A line with its positions: `positions[i]` stands before `moves[i]`. */
typedef struct {
    const Rules *rules;
    Line line;
    Position positions[MAX_LINE + 1];
} Playout;

/* Stops at the end of the game. The caller frees it. */
Playout *playout_new(const Rules *rules, const Position *start, const Line *line);

/* A bad move and its refutation, beside a better move and what follows that. */
typedef struct {
    const Rules *rules;
    Seat seat; /* whose colour made the move */
    const Playout *played;
    const Playout *better;
} Comparison;

/* The moves, the first included, after which both lines are compared: whole rounds, and few enough
 * to be followed in the head. */
int comparison_horizon(const Comparison *comparison);

/* Moves `from` to just before `to`, as in "c3-c5 f6-f4". */
typedef struct {
    char text[200];
} Phrase;

Phrase playout_phrase(const Playout *playout, int from, int to);

/* "c5", "c5 and d4", "b2, c5 and d4" */
Phrase list_phrase(const CellName *names, int count);

enum { MAX_COST_CELLS = 16 };

/* All that the sentence claims is also in the other fields, so that a test can check it. */
typedef struct {
    const char *kind; /* a word for the kind of fact; NULL until one is found */
    bool is_missed;   /* it is a gain in the better line, and not a loss in the one played */
    int moves;        /* of that line, after which it is so */
    int amount;       /* a figure of the line played */
    int instead;      /* the same figure in the better line */
    Cell cells[MAX_COST_CELLS];
    int cell_count;
    char sentence[512]; /* prose, in which "it" is the bad move */
} Cost;

/* Sets the sentence. Always true, for `return cost_say(...)`. */
bool cost_say(Cost *cost, const char *format, ...) PRINTF_LIKE(2, 3);

/* A fact for any game in which room to move matters: the move leaves its side far fewer moves than
 * the better one does, or the next side far more. */
bool find_lost_room(const Comparison *comparison, Cost *cost);
