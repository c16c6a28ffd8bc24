/* Glickman's rating system Glicko-2, on the scale of Elo. */
#pragma once

typedef struct {
    double elo;
    double deviation;  /* how unsure that is */
    double volatility; /* how fast the player is taken to change, in Glicko-2's own units */
} Glicko;

typedef struct {
    double elo; /* the rival's */
    double deviation;
    double score; /* from 0 for a loss to 1 for a win */
} GlickoGame;

/* The share of the points that a lead in Elo promises. */
double elo_share(double lead);

/* After a rating period of one game or more. */
Glicko glicko_after(Glicko before, const GlickoGame *games, int count);
