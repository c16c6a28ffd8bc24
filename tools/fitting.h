/* What the two programs that fit weights share. */
#pragma once

#include "search/limits.h"

#include "model/strategy.h"

/* Cholesky's method: turns the lower half of a symmetric matrix into L, where it was L times L's
 * transpose. */
void factorise(double (*a)[MAX_TERMS], int count);

/* Divides `x` by the transpose of such a factor. */
void substitute_back(double (*a)[MAX_TERMS], double *x, int count);

/* As the lines of an initializer. A term without a name follows on from the one before. */
void print_weights(const char *const *names, const int *weights, int count);

/* Whether the evaluation has a say in a position, given what a search reported of it. */
bool is_quiet(const Rules *rules, const Position *position, const Report *report);
