/* Moves and positions as text. */
#pragma once

#include "base/text.h"
#include "model/history.h"
#include "model/tokens.h"

typedef enum {
    READ_MOVE,    /* it names a move, which may yet be illegal */
    READ_REFUSED, /* it has the form of a move, and the problem says what is wrong */
    READ_UNKNOWN  /* it does not have the form of a move */
} Reading;

typedef enum {
    MOVE_CANONICAL, /* for scripts and engines */
    MOVE_IN_FULL    /* for records and the move list: with the path, where a game has one */
} MoveStyle;

struct Notation {
    Reading (*read_move)(const Rules *rules, const Position *position, Tokens *tokens, Move *move,
                         Problem *problem);
    void (*write_move)(const Rules *rules, const Position *position, Move move, MoveStyle style,
                       Text *text);

    /* Optional: sets the options that a position's text implies, such as the size. */
    bool (*imply_options)(const char *text, Options *options, Problem *problem);

    /* `text` is tidy, with no space before its last slash or comma. `position` is zeroed. */
    bool (*read_position)(const Rules *rules, const char *text, Position *position,
                          Problem *problem);
    void (*write_position)(const Rules *rules, const Position *position, Text *text);
};

/* Turns the result of a check that fills in a Problem into a Reading. */
static inline Reading reading_if(bool accepted)
{
    return accepted ? READ_MOVE : READ_REFUSED;
}

/* Reads a legal move as a player would type it. Unless it returns READ_MOVE, it sets `problem`. */
Reading move_read(const Rules *rules, const Position *position, const char *typed, Move *move,
                  Problem *problem);

typedef struct {
    char text[160];
} MoveName;

MoveName move_name(const Rules *rules, const Position *position, Move move, MoveStyle style);

/* The canonical name of a move in a game's present position. */
MoveName next_move_name(const History *history, Move move);

/* Move `index` of a game, played or undone. */
MoveName recorded_move_name(const History *history, int index, MoveStyle style);

/* Adds moves that could follow one another from the present position, each after a space. */
void write_line_of_play(const History *history, const Move *moves, int count, Text *text);

/* A legal move of a position that is not over, to show the notation by. */
MoveName example_move(const Rules *rules, const Position *position);

/* Explains text that reads as READ_UNKNOWN with an example that cannot be played, and so cannot be
 * the answer to an exercise. */
void refuse_without_hint(const Rules *rules, const Position *position, const char *typed,
                         Problem *problem);

/* Sorts `list` by the moves' canonical names. */
void sort_moves(const Rules *rules, const Position *position, MoveList *list);

/* Reads a position and makes the rules that it is played by: `options`, with whatever the text
 * implies. Returns NULL on refusal. */
Rules *position_read(const Game *game, const Options *options, const char *typed,
                     Position *position, Problem *problem);

/* The caller frees it. */
char *position_text(const Rules *rules, const Position *position);
