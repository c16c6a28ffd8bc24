/* What a game knows about playing well. The levels and the one search do the rest; see
 * docs/engine.md. Nothing here is called on a finished position. */
#pragma once

#include "model/features.h"
#include "model/game.h"
#include "model/level_scale.h"
#include "model/proof_aids.h"
#include "model/score.h"
#include "model/weights.h"

enum { POLICY_LEVELS = 3, MAX_LINE = 64, MAX_TERMS = 256 };

/* The search tries higher ranks first. Between the two marks it adds what it has learnt about a
 * move, which is worth up to about 1000 either way. */
typedef struct {
    Move move;
    int rank;
} Candidate;

enum {
    RANK_FORCING = 1 << 20,    /* from here up: never reduced or skipped */
    RANK_HOPELESS = -(1 << 20) /* from here down: tried only at the root, or when all else loses */
};

/* The shortcuts that pay in this game. Each is off at 0. */
typedef struct {
    int reduction;  /* how much less deeply late moves are searched, in percent of the default */
    int late_moves; /* near the leaves, only this many moves times (1 + depth * depth) / 2 */
    int futility;   /* the most that a quiet move is taken to gain, for each move of depth */
    int null_move;  /* the depth reduction of the null-move search; needs pass_turn */
    int shortlist;  /* the greatest depth at which that hook is used */
    int extension;  /* how much deeper a mover in danger is searched */
    int aspiration; /* the half-width of the first window around the last score */
    int contempt;   /* how much worse than level a draw is taken to be */
    int haste;      /* a root bonus for level 1's choices, so that play makes progress */
} Tuning;

/* The nodes that the levels search for a move. */
typedef struct {
    uint64_t least;  /* the weakest search, which still looks once at every move */
    uint64_t master; /* level 7, which must answer within a second */
    uint64_t most;   /* just below level 8: about two seconds' worth for one core */
} Budgets;

/* What `advise` may spend. */
typedef struct Allowance Allowance;
struct Allowance {
    uint64_t nodes; /* the budget of a level below 8; UINT64_MAX at full strength */
    int depth;      /* 0 sets no limit */
    uint64_t seed;
    int moves_left;             /* by all seats together, before the draw by length */
    Move previous;              /* the last that this mover made, or NO_MOVE */
    int threads;                /* at least one */
    bool is_below_top;          /* such a level uses only the methods that it was measured with */
    const Corrector *corrector; /* NULL without a network */

    /* Reports `nodes` more, at least once a millisecond, from any thread. False means: answer now.
     */
    bool (*spend)(Allowance *allowance, uint64_t nodes);

    /* The points by which this level overrates a move. */
    int (*bias)(const Allowance *allowance, Move move);
};

typedef struct {
    Move line[MAX_LINE]; /* the move to play, then any that are expected to follow */
    int line_length;
    int score; /* for the mover */
} Advice;

/* How much a player with a policy likes a legal move. It picks at random among its favourites. */
typedef int MovePolicy(const Rules *rules, const Position *position, Move move);

/* The worth of a position to `seat` and its partners, whoever is to move. */
typedef int Evaluation(const Rules *rules, const Position *position, Seat seat);

/* Fills in at most MAX_MOVES legal moves, and returns their number. */
typedef int CandidateGenerator(const Rules *rules, const Position *position, Candidate *candidates);

struct Strategy {
    /* Levels 1 to 3. Left NULL, level 1 likes every move, level 2 the best `plain` score after
     * its move, and level 3 the best after the reply. */
    MovePolicy *policies[POLICY_LEVELS];

    /* Optional: the move for level 3 where its policy makes no progress; else NO_MOVE. `previous`
     * is the mover's own last move, or NO_MOVE. */
    Move (*way_out)(const Rules *rules, const Position *position, Move previous);

    Budgets budgets;

    /* In points. Together they must be worth less than the least piece. */
    int slack;      /* the most noise that the weakest search adds to a move's score */
    int steadiness; /* below level 8, the penalty for reversing one's own last move */

    /* Optional: how far behind a computer resigns, if SCORE_ALL_BUT_WON is too soon. */
    int hopeless;

    /* Optional: 1 for a move that furthers a plan too long for a search to see, and else 0. The
     * levels below 7 lean towards such moves. */
    MovePolicy *plan;

    /* Optional: the levels as measured. Without it they are spaced by a guess. */
    const LevelScale *scale;

    /* A naive evaluation, for the lowest levels and the textbook player. */
    Evaluation *plain;

    /* The search's own, on the scale of score.h. With two sides, one's gain is the other's loss. */
    Evaluation *evaluate;

    /* Optional, for tools/fit: `evaluate` is weigh() of the terms that `measure` sets, which start
     * at 0. Read the weights through rules->strategy, so that the tools can try others. */
    void (*measure)(const Rules *rules, const Position *position, Seat seat, int *terms);
    const int *weights;
    const char *const *term_names;
    int term_count;

    /* Optional: what a network needs to correct `evaluate`. NULL under options for which none was
     * trained. */
    const Features *(*features)(const Options *options);
    const char *trial_nnue; /* for the tools: the path of other weights */

    /* Optional: the legal moves with their ranks. It may leave out a move that is surely no better
     * than one that it lists. */
    CandidateGenerator *candidates;

    /* Optional: only the promising candidates, which may be none. Near the leaves the others are
     * listed only if these all lose. */
    CandidateGenerator *shortlist;

    /* Optional: the moves, such as captures, that must be played out before `evaluate` can be
     * trusted. Here a rank is the most that the move may gain. Every run of them must end. */
    CandidateGenerator *forcing;

    /* Optional: whether the mover loses unless it parries a threat. Such a position is searched
     * in full, even at the leaves. */
    bool (*in_danger)(const Rules *rules, const Position *position);

    /* Gives the move to `seat` out of turn; false if that seat is out of the game. Needed with
     * three or more sides, and for `null_move`. */
    bool (*pass_turn)(const Rules *rules, Position *position, Seat seat);

    /* Optional: above level 3, picks a move by the game's own method instead of the search.
     * On false the search goes on with what is left of the allowance. */
    bool (*advise)(const Rules *rules, const Position *position, Allowance *allowance,
                   Advice *advice);

    /* Optional: what helps the solver. */
    const ProofAids *proof_aids;

    Tuning tuning;
};

/* NULL where there is no network. */
static inline const Features *features_under(const Strategy *strategy, const Options *options)
{
    return strategy->features ? strategy->features(options) : NULL;
}

static inline const Features *features_of(const Rules *rules)
{
    return features_under(rules->strategy, &rules->options);
}

/* Whether a level that searches has a network. */
static inline bool searches_with_nnue(const Rules *rules, bool is_below_top)
{
    const Features *features = features_of(rules);
    return features && (!is_below_top || features->is_for_every_level);
}

/* A `pass_turn` for games in which no seat drops out. */
static inline bool pass_turn_freely(const Rules *rules, Position *position, Seat seat)
{
    (void)rules;
    give_turn(position, seat);
    return true;
}
