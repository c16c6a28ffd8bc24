/* What a learner is told about a try. Each of these writes the attempt's `reply`. */
#pragma once

#include "learn/attempt.h"

/* Why a move is wrong, before it is played. */
void feedback_object(Attempt *attempt, Move move);

/* After a right move: the last, or one on the way. */
void feedback_praise(Attempt *attempt);
void feedback_encourage(Attempt *attempt);

/* Names the piece to move; asked again, the move and its reason. */
void feedback_hint(Attempt *attempt);
