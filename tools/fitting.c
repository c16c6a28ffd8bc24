#include "fitting.h"

#include <stdio.h>

void factorise(double (*a)[MAX_TERMS], int count)
{
    for (int i = 0; i < count; i++)
        for (int j = 0; j <= i; j++) {
            for (int k = 0; k < j; k++)
                a[i][j] -= a[i][k] * a[j][k];
            a[i][j] = i == j ? sqrt(a[i][i]) : a[i][j] / a[j][j];
        }
}

void substitute_back(double (*a)[MAX_TERMS], double *x, int count)
{
    for (int i = count - 1; i >= 0; i--) {
        for (int k = i + 1; k < count; k++)
            x[i] -= a[k][i] * x[k];
        x[i] /= a[i][i];
    }
}

void print_weights(const char *const *names, const int *weights, int count)
{
    for (int term = 0; term < count; term++) {
        if (names[term])
            printf("%s    [%s] =", term ? "\n" : "", names[term]);
        printf(" %d,", weights[term]);
    }
    printf("\n");
}

bool is_quiet(const Rules *rules, const Position *position, const Report *report)
{
    const Strategy *strategy = rules->strategy;
    if (score_is_proved(report->score) ||
        (strategy->in_danger && strategy->in_danger(rules, position)))
        return false;
    Candidate forcing[MAX_MOVES];
    int count = strategy->forcing ? strategy->forcing(rules, position, forcing) : 0;
    for (int i = 0; i < count; i++)
        if (move_to(forcing[i].move) == move_to(report->line[0]))
            return false;
    return true;
}
