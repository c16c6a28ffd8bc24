/* Many games between computers. Each opening is played once with the entrants in each rotation,
 * so that neither a seat nor a lucky opening favours anyone. */
#pragma once

#include "match/tally.h"
#include "model/strategy.h"
#include "record/record.h"
#include "search/limits.h"

enum { USUAL_OPENING = 2 };

typedef struct {
    Player player;
    Limits limits;

    /* For the tools, which try things that no player can choose. Either may be NULL. */
    const Strategy *strategy;
    Move (*choose)(const History *history, const Limits *limits);
} Entrant;

/* Make it the first member of a larger struct to give `on_game` a context. */
typedef struct Match Match;
struct Match {
    const History *start; /* every game goes on from here */
    Entrant entrants[MAX_SEATS];
    int games;
    int games_at_once;
    int opening; /* how many moves of each seat are left to chance */
    uint64_t seed;

    Tally tally;    /* for the first entrant */
    int64_t length; /* the moves of all games together */

    /* Optional. Gets each game as it ends, one at a time; false ends the match. */
    bool (*on_game)(Match *match, int index, const Record *record, Problem *problem);
};

/* Fails if an outside engine or `on_game` does. The tally then has the games that were finished. */
bool match_play(Match *match, Problem *problem);

/* The share of the points and its Elo mean something only between two sides. */
bool match_is_rated(const Match *match);
