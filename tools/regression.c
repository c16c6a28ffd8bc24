#include "regression.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "fitting.h"

enum { NEWTON_STEPS = 4 };

/* How strongly a weight, in units of the log of the odds, is drawn back to where it was. */
static const double STIFFNESS = 20;
static const double WEIGHT_PER_LOG_ODDS = WEIGHT_UNIT * SCORE_SCALE;

void samples_add(Samples *samples, const int *terms, double share)
{
    if (samples->count == samples->capacity) {
        samples->capacity = 2 * samples->capacity + 1024;
        samples->terms =
            reallocate(samples->terms, samples->capacity, samples->term_count * sizeof(int16_t));
        samples->shares = reallocate(samples->shares, samples->capacity, sizeof(float));
    }
    for (int term = 0; term < samples->term_count; term++)
        samples->terms[(size_t)samples->count * samples->term_count + term] = (int16_t)terms[term];
    samples->shares[samples->count++] = (float)share;
}

void samples_drop_oldest(Samples *samples, int count)
{
    if (count == 0)
        return;
    size_t width = samples->term_count;
    samples->count -= count;
    memmove(samples->terms, samples->terms + count * width,
            samples->count * width * sizeof(int16_t));
    memmove(samples->shares, samples->shares + count, samples->count * sizeof(float));
}

void samples_free(Samples *samples)
{
    free(samples->terms);
    free(samples->shares);
}

/* The equations of one Newton step: the lower half of the curvature, and the slope. */
typedef struct {
    double curvature[MAX_TERMS][MAX_TERMS];
    double slope[MAX_TERMS];
} Equations;

/* Returns the sample's cross-entropy. */
static double add_sample(Equations *equations, const Samples *samples, size_t index,
                         const double *weights)
{
    const int16_t *terms = samples->terms + index * samples->term_count;
    int used[MAX_TERMS];
    int count = 0;
    double log_odds = 0;
    for (int term = 0; term < samples->term_count; term++)
        if (terms[term]) {
            used[count++] = term;
            log_odds += terms[term] * weights[term];
        }
    double foretold = fmin(fmax(1 / (1 + exp(-log_odds)), 1e-6), 1 - 1e-6);
    double share = samples->shares[index];

    /* The floor keeps a step short where the weights are far too sure of themselves. */
    double spread = fmax(foretold * (1 - foretold), fabs(share - foretold) / 4);
    for (int i = 0; i < count; i++) {
        equations->slope[used[i]] += (share - foretold) * terms[used[i]];
        double *row = equations->curvature[used[i]];
        double factor = spread * terms[used[i]];
        for (int j = 0; j <= i; j++)
            row[used[j]] += factor * terms[used[j]];
    }
    return -share * log(foretold) - (1 - share) * log(1 - foretold);
}

/* Leaves the step in `slope`. */
static void solve(Equations *equations, int count)
{
    double(*a)[MAX_TERMS] = equations->curvature;
    double *x = equations->slope;
    factorise(a, count);
    for (int i = 0; i < count; i++) {
        for (int k = 0; k < i; k++)
            x[i] -= a[i][k] * x[k];
        x[i] /= a[i][i];
    }
    substitute_back(a, x, count);
}

double fit_weights(const Samples *samples, int *weights)
{
    int count = samples->term_count;
    double fitted[MAX_TERMS] = {0};
    for (int term = 0; term < count; term++)
        fitted[term] = weights[term] / WEIGHT_PER_LOG_ODDS;
    double loss = 0;
    for (int step = 0; step < NEWTON_STEPS; step++) {
        Equations *equations = allocate(1, sizeof *equations);
        loss = 0;
        for (int i = 0; i < samples->count; i++)
            loss += add_sample(equations, samples, i, fitted) / samples->count;
        for (int term = 0; term < count; term++) {
            equations->curvature[term][term] += STIFFNESS;
            equations->slope[term] +=
                STIFFNESS * (weights[term] / WEIGHT_PER_LOG_ODDS - fitted[term]);
        }
        solve(equations, count);
        for (int term = 0; term < count; term++)
            fitted[term] += equations->slope[term];
        free(equations);
    }
    for (int term = 0; term < count; term++)
        weights[term] = (int)lround(fitted[term] * WEIGHT_PER_LOG_ODDS);
    return loss;
}
