/* A game gone over move by move: how it stood, where it turned, and what was better. */
#pragma once

#include "learn/goal.h"
#include "search/search.h"

/* How a position stands for one seat. */
typedef struct {
    Value value; /* VALUE_UNKNOWN unless it is proved */
    int turns;   /* of a proved win or loss, the winner's own; alone, the moves to finish */
    int score;   /* on the scale of model/score.h */
} Standing;

typedef enum { FAULT_NONE, FAULT_INACCURACY, FAULT_MISTAKE, FAULT_BLUNDER, FAULT_KINDS } Fault;

/* What is known of one position, and of the move that was played from it. */
typedef struct {
    Standing standings[MAX_SEATS];
    Fault fault;
    Move best;
    Standing after_best; /* for the mover */
    double cost;         /* the share of the points that the move threw away */
} Finding;

typedef struct {
    History *history;
    Finding *findings; /* one for each position, the last included */
    atomic_int done;   /* counted from the end: what comes later sheds light on what came before */
    Search *search;
    Judge judge;
    Limits limits;
    SearchControl control;
} Review;

/* Reviews every move that is recorded. The rules of `history` must outlive the review. */
void review_start(Review *review, const History *history);
void review_free(Review *review);

/* Examines one more position. False once there are none left, or the review is cancelled. */
bool review_step(Review *review);

/* These two may be called while another thread takes the steps. */
int review_percent(const Review *review);
void review_cancel(Review *review);

/* The share of the points, from 0 to 1, that a standing promises. */
double standing_share(Standing standing);
