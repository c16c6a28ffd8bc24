/* What can be typed in a study or a review, besides moves. */
#pragma once

#include "model/history.h"

typedef enum {
    WISH_HINT,
    WISH_ANSWER,
    WISH_AGAIN,
    WISH_LIST,
    WISH_NEXT,
    WISH_BACK,
    WISH_GOTO,
    WISH_MISTAKE,
    WISH_TRY,
    WISH_BOARD,
    WISH_DESCRIBE,
    WISH_RULES,
    WISH_HELP,
    WISH_MENU,
    WISH_QUIT,
    WISH_NONE
} Wish;

/* The wish that a line makes. `number` is the one after "goto", or -1. */
Wish wish_of(const char *line, int *number);

typedef enum { IN_STUDY, IN_REVIEW } Venue;

/* Replaces `problem` with a suggestion, if the line is a slip for a wish that applies. */
void suggest_wish(Problem *problem, const char *line, Venue venue);

/* What a review says to a line that is no wish. */
Problem refusal_in_review(const char *line);

/* The document that "help" or "describe" asks for, for the caller to free; otherwise NULL. */
char *page_wished(Wish wish, Venue venue, const History *history);
