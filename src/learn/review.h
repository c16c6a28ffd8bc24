/* A game gone over move by move: how it stood, where it turned, and what was better. */
#pragma once

#include "learn/goal.h"
#include "play/bout.h"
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
    History history;
    Finding *findings; /* one for each position, the last included */
    atomic_int done;   /* counted from the end: what comes later sheds light on what came before */
    Search *search;
    Judge judge;
    Limits limits;
    Watch watch;
} Review;

/* Reviews every move that is recorded. The rules of `history` must outlive the review. */
void review_start(Review *review, const History *history);
void review_free(Review *review);

/* Examines one more position. False once there are none left, or the review is cancelled. */
bool review_step(Review *review);

/* These two may be called while another thread takes the steps. */
int review_percent(const Review *review);
void review_cancel(Review *review);

enum { MAX_TURNING_POINTS = 8 };

/* The indices of the costliest faults, in the order of play. Returns their number. */
int review_turning_points(const Review *review, int indices[MAX_TURNING_POINTS]);

/* The turning point after the position at `length`, or before it for a `step` of -1, going round at
 * the ends; -1 if there is none. */
int review_next_turning_point(const Review *review, int length, int step);

/* Where to open the review: at the first turning point of `seat`, or else of anybody. */
int review_first_of_note(const Review *review, Seat seat);

/* Begins a new game from the position at `length`, with the better move played if there was a
 * fault, and a human in the mover's seat. False if the game was over there. */
bool review_begin_sequel(const Review *review, int length, const Record *original, Bout *bout,
                         Settings *settings);

int review_count_faults(const Review *review, Seat seat, Fault fault);

/* The share of the points, from 0 to 1, that a standing promises. */
double standing_share(Standing standing);
