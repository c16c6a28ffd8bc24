#include "players/glicko.h"

#include <math.h>

static const double ELO_PER_UNIT = 400 / M_LN10;
static const double TAU = 0.5; /* how freely the volatility itself changes */

double elo_share(double lead)
{
    return 1 / (1 + exp(-lead / ELO_PER_UNIT));
}

/* The volatility that best explains the `surprise` of a period, given the `variance` expected. It
 * is the root of a function of its logarithm, found by bisection. */
static double next_volatility(double volatility, double surprise, double variance)
{
    double before = 2 * log(volatility);
    double low = before - 10;
    double high = before + 10;
    while (high - low > 1e-9) {
        double middle = (low + high) / 2;
        double total = variance + exp(middle);
        double slope = exp(middle) * (surprise * surprise - total) / (2 * total * total) -
                       (middle - before) / (TAU * TAU);
        *(slope > 0 ? &low : &high) = middle;
    }
    return exp(low / 2);
}

Glicko glicko_after(Glicko before, const GlickoGame *games, int count)
{
    double information = 0;
    double excess = 0;
    for (const GlickoGame *game = games; game < games + count; game++) {
        double doubt = game->deviation / ELO_PER_UNIT;
        double weight = 1 / sqrt(1 + 3 * doubt * doubt / (M_PI * M_PI));
        /* Beyond odds of 1000 to 1 the formulas would read one upset as a new player. */
        double share = fmin(fmax(elo_share(weight * (before.elo - game->elo)), 0.001), 0.999);
        information += weight * weight * share * (1 - share);
        excess += weight * (game->score - share);
    }
    double variance = pow(before.deviation / ELO_PER_UNIT, 2);
    double volatility =
        next_volatility(before.volatility, excess / information, variance + 1 / information);
    variance = 1 / (1 / (variance + volatility * volatility) + information);
    return (Glicko){.elo = before.elo + ELO_PER_UNIT * variance * excess,
                    .deviation = ELO_PER_UNIT * sqrt(variance),
                    .volatility = volatility};
}
