/* A typed move cut into words and numbers, with case and separators gone: "C3 - C5", "c3c5" and
 * "c3,c5" are all c 3 c 5. Games read moves from these, and so forgive the same things. */
#pragma once

#include <stdbool.h>

#include "base/problem.h"

enum { MAX_TOKENS = 128, MAX_WORD = 15 };

typedef struct {
    char word[MAX_WORD + 1]; /* letters, or one sign such as "@"; empty for a number */
    int number;
} Token;

typedef struct {
    Token items[MAX_TOKENS];
    int count;
    int next;
} Tokens;

/* False if `typed` is longer than any move. */
bool tokenize(const char *typed, Tokens *tokens);

bool tokens_done(const Tokens *tokens);
bool tokens_begin_with(const Tokens *whole, const Tokens *start);

/* Each of these consumes what it names if that comes next, and otherwise nothing. */
bool take_word(Tokens *tokens, const char *word);
bool take_number(Tokens *tokens, int *number);
bool take_letter(Tokens *tokens, int *index);

/* A file and a rank, each counted from 0. They may lie off the board. */
typedef struct {
    int file;
    int rank;
} Square;

bool take_square(Tokens *tokens, Square *square);

/* Returned by value, so that a message can name several squares. */
typedef struct {
    char text[12];
} CellName;

CellName square_name(Square square);

/* Refuses a square that a board of this size lacks. */
bool square_is_within(Square square, int files, int ranks, Problem *problem);
