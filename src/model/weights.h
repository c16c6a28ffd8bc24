/* An evaluation as a weighted sum of terms, which tools/fit can fit; see `measure` in strategy.h.
 */
#pragma once

/* Weights are in sixteenths of a point. */
enum { WEIGHT_UNIT = 16 };

static inline int weigh(const int *terms, const int *weights, int count)
{
    int sum = 0;
    for (int i = 0; i < count; i++)
        sum += terms[i] * weights[i];
    return sum / WEIGHT_UNIT;
}

/* Lets one inline function serve as both `evaluate` and `measure`: with `terms` it counts them,
 * and with `weights` it sums their worth. */
typedef struct {
    int *terms;
    const int *weights;
    int sum;
} Ledger;

/* The terms of one side, on their way into a ledger. */
typedef struct {
    Ledger *ledger;
    int first_term; /* where a side has a set of weights for each role that it can have */
    int sign;
} Account;

static inline void note(Account account, int term, int amount)
{
    Ledger *ledger = account.ledger;
    if (ledger->terms)
        ledger->terms[account.first_term + term] += account.sign * amount;
    else
        ledger->sum += ledger->weights[account.first_term + term] * account.sign * amount;
}

/* For `term_names`. The terms after one that have no name are the rest of its table. */
#define NAMED(term) [term] = #term
