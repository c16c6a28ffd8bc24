/* Logistic regression: the weights whose scores best foretell how games went. */
#pragma once

#include "model/strategy.h"

typedef struct {
    int term_count;
    int count;
    int16_t *terms; /* `term_count` for each sample */
    float *shares;  /* of the points, for the side that the terms were measured for */
    int capacity;
} Samples;

void samples_add(Samples *samples, const int *terms, double share);
void samples_drop_oldest(Samples *samples, int count);
void samples_free(Samples *samples);

/* Improves `weights`, and returns their mean cross-entropy. A weight that the samples say little
 * about stays near where it was. */
double fit_weights(const Samples *samples, int *weights);
