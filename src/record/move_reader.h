/* What moves.c, which follows the variations, shares with move_line.c, which reads the words. */
#pragma once

#include "record/moves.h"
#include "record/scanner.h"

/* Where the reading goes on once a variation is closed. */
typedef struct {
    NodeId node;
    int length;
    int line;
} Fork;

/* The record's live end and history follow the reading into each variation, and out again. */
typedef struct {
    Record *record;
    int format;
    int line;
    Fork *forks;
    int depth;
    bool is_typed;        /* the moves are being played now, so they become the main line */
    bool opens_variation; /* no move of the innermost has been read yet */
    const char *preface;  /* an annotation before that move, which is kept with it */

    char badges[MAX_SEATS]; /* filled when first needed */
    bool has_moved;
    int line_of_last_move;
    Item loose_line; /* prose on a line of its own, which is doubtful if more moves follow */
    MovesSaid said;
} MoveReader;

void move_reader_add(MoveReader *reader, Move move, Grade grade);

/* Keeps an item, or a tidied part of one, as a comment. */
void move_reader_keep(MoveReader *reader, const char *remark, size_t length);

bool move_reader_read_words(MoveReader *reader, const Item *item, Problem *problem);
