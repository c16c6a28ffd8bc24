#include "games/chinesecheckers/crowd.h"

#include <assert.h>
#include <limits.h>
#include <math.h>

#include "base/threads.h"
#include "games/chinesecheckers/futures.h"
#include "games/chinesecheckers/policies.h"
#include "model/history.h"

enum {
    GOOD_PROSPECT = 3 * PACE_PER_MOVE / 2,
    MOST_CONTENDERS = 24,
    FIRST_IMPRESSION = 2, /* what a move's outlook is worth, against futures */
    SPREAD = 200 * FINE,  /* the standard deviation of one future's lag, beside another move's */
    MOST_FUTURES = 1 << 22,
    DEEPEST = 5 /* a limit of depth is taken as rounds, but more would take minutes */
};

enum {
    BASE_FUTURES = 16,  /* times 4, 16, 64 and so on: when futures get a round longer */
    BATCH_DIVISOR = 32, /* a batch is at most this part of the futures before it */
    PARTS_A_THREAD = 8, /* fewer are not worth starting one for */
    MOST_PARTS = 192
};

/* The schedule that an army falls behind only in a jam, in steps and rounds. */
enum {
    WHOLE_COURSE = 120,
    HOME_STRAIGHT = 40,
    GRACE_ROUNDS = 4,
    SLOWEST_GAIN = 3,
    JAM_NOISE = 300
};

typedef struct {
    Option option;
    int bias;
    int lag; /* FINE, as estimated so far */
    int futures;
} Contender;

static int biased_lag(const Contender *contender)
{
    return contender->lag - FINE * contender->bias;
}

/* No run of such moves can come back to where it began. */
static bool makes_progress(const ChineseCheckersRules *checkers, const Board *board, Seat seat,
                           Move move)
{
    int gain = gain_of(checkers, seat, move);
    return gain > 0 ||
           (gain == 0 && pace_change(&checkers->pace[seat], board->marbles[seat], move) < 0);
}

/* The best-looking moves that make progress; if none does, the best-looking of all. */
static int list_contenders(const ChineseCheckersRules *checkers, const Board *board, Seat seat,
                           const Allowance *allowance, Contender *contenders)
{
    Option options[MAX_MOVES];
    int option_count = chinesecheckers_careful_moves(checkers, board, seat, allowance->corrector,
                                                     options, MAX_MOVES);
    if (options[0].move == PASS)
        return 0;
    bool stuck = true;
    for (int i = 0; i < option_count; i++)
        stuck &= !makes_progress(checkers, board, seat, options[i].move);
    int count = 0;
    for (int i = 0; i < option_count && count < MOST_CONTENDERS; i++) {
        Move move = options[i].move;
        if (stuck ? option_count == 1 || !backtracks(checkers, seat, move, allowance->previous)
                  : makes_progress(checkers, board, seat, move))
            contenders[count++] =
                (Contender){options[i], PACE_PER_POINT * allowance->bias(allowance, move),
                            FINE * options[i].cost, 0};
    }
    return count;
}

/* Armies that all keep to the middle can lock there, and no look of a few moves shows a way out. */
static bool is_jammed(const ChineseCheckersRules *checkers, const Board *board, Seat seat,
                      int moves_left)
{
    int rounds = MOVES_PER_SEAT - moves_left / checkers->rules.seat_count;
    int due = max_int(WHOLE_COURSE - SLOWEST_GAIN * (rounds - GRACE_ROUNDS), HOME_STRAIGHT);
    if (chinesecheckers_distance_left(checkers, board, seat) <= due)
        return false;
    Option options[CAREFUL_OPTIONS];
    chinesecheckers_careful_moves(checkers, board, seat, NULL, options, CAREFUL_OPTIONS);
    return options[0].cost > board->pace[seat] - GOOD_PROSPECT;
}

/* Ingalls's strategy cares nothing for the middle, so with some noise it gets round a jam. */
static Move move_round_jam(const ChineseCheckersRules *checkers, const Position *position,
                           Move previous, Random *random)
{
    Move moves[MAX_MOVES];
    int count = list_moves(checkers, board_of(position), position->seat, moves);
    Option best = {PASS, INT_MAX};
    for (int i = 0; i < count; i++) {
        int appeal = chinesecheckers_ingalls(&checkers->rules, position, moves[i]) +
                     random_below(random, JAM_NOISE);
        bool is_last_resort = backtracks(checkers, position->seat, moves[i], previous);
        keep_option(&best, 1, 1, (Option){moves[i], is_last_resort ? INT_MAX - 1 : -appeal});
    }
    return best.move;
}

/* The same few futures for each of some contenders, for the threads to share. */
typedef struct {
    ParallelWork work;
    Futures *futures;
    Allowance *allowance;
    Contender *tried[MOST_CONTENDERS];
    int count;
    int rounds;
    uint64_t seed;
    Future played[MOST_PARTS];
    int nodes[MOST_PARTS];
} Batch;

static void play_part(ParallelWork *work, int part)
{
    Batch *batch = (Batch *)work;
    if (batch->allowance->spend(batch->allowance, 0))
        batch->nodes[part] =
            futures_play(batch->futures, batch->tried[part % batch->count]->option, batch->rounds,
                         scramble(batch->seed + part / batch->count), &batch->played[part]);
}

static Contender *leader_of(Contender *contenders, int count)
{
    Contender *leader = contenders;
    for (int i = 1; i < count; i++)
        leader = biased_lag(&contenders[i]) < biased_lag(leader) ? &contenders[i] : leader;
    return leader;
}

/* How far a contender is behind, in units that make SPREAD one standard error. */
static int64_t deficit_of(const Contender *contender, const Contender *leader)
{
    int64_t root = (int64_t)sqrt(64.0 * (contender->futures + FIRST_IMPRESSION));
    return (biased_lag(contender) - biased_lag(leader)) * root / 8;
}

/* The leader, and those that have about as good a chance to overtake it as any. */
static void pick_tried(Batch *batch, Contender *contenders, int count)
{
    Contender *leader = leader_of(contenders, count);
    int64_t least = INT64_MAX;
    for (Contender *contender = contenders; contender < contenders + count; contender++)
        if (contender != leader && deficit_of(contender, leader) < least)
            least = deficit_of(contender, leader);
    batch->count = 0;
    for (Contender *contender = contenders; contender < contenders + count; contender++) {
        int64_t deficit = deficit_of(contender, leader);
        if (deficit <= SPREAD || deficit <= least + least / 4)
            batch->tried[batch->count++] = contender;
    }
    assert(batch->count > 1);
}

/* Only differences count, so what is common to the moves in one future is taken off as its luck. */
static void learn_from(Batch *batch, const Future *played)
{
    int64_t luck = 0;
    int64_t weights = 0;
    for (int i = 0; i < batch->count; i++) {
        int64_t weight = batch->tried[i]->futures + FIRST_IMPRESSION;
        luck += (FINE * played[i].lag - batch->tried[i]->lag) * weight;
        weights += weight;
    }
    for (int i = 0; i < batch->count; i++) {
        Contender *contender = batch->tried[i];
        contender->lag = running_mean(contender->lag, FINE * played[i].lag - (int)(luck / weights),
                                      FIRST_IMPRESSION, contender->futures++);
        futures_learn(batch->futures, &played[i]);
    }
}

/* Futures and batches grow as the search goes on, but not with the threads, which therefore do not
 * change the choice. */
static Move best_contender(Batch *batch, Contender *contenders, int count, Random *random)
{
    Allowance *allowance = batch->allowance;
    int total = 0;
    int most =
        allowance->depth ? BASE_FUTURES << 2 * min_int(allowance->depth, DEEPEST) : MOST_FUTURES;
    for (int nodes = count; allowance->spend(allowance, nodes) && count > 1 && total < most;) {
        pick_tried(batch, contenders, count);
        batch->rounds = min_int(1 + highest_bit(1 + total / BASE_FUTURES) / 2, MOST_ROUNDS);
        batch->seed = random_next(random);
        int parts = batch->count *
                    clamp_int(total / BATCH_DIVISOR / batch->count, 1, MOST_PARTS / batch->count);
        parallel_for(&batch->work, parts, clamp_int(parts / PARTS_A_THREAD, 1, allowance->threads));
        /* If the time ran out, some parts were not played. */
        if (!allowance->spend(allowance, 0))
            break;
        nodes = 0;
        for (int part = 0; part < parts; part++) {
            if (part % batch->count == 0)
                learn_from(batch, &batch->played[part]);
            nodes += batch->nodes[part];
        }
        total += parts;
    }
    return leader_of(contenders, count)->option.move;
}

Move chinesecheckers_move_in_crowd(const ChineseCheckersRules *checkers, const Position *position,
                                   Allowance *allowance)
{
    const Board *board = board_of(position);
    Seat seat = position->seat;
    Random random = {(allowance->seed ^ board->key) + allowance->moves_left};
    Contender contenders[MOST_CONTENDERS];
    int count = list_contenders(checkers, board, seat, allowance, contenders);
    if (count == 0 || is_jammed(checkers, board, seat, allowance->moves_left))
        return move_round_jam(checkers, position, allowance->previous, &random);
    Batch batch = {.work = {play_part},
                   .allowance = allowance,
                   .futures =
                       futures_new(checkers, position, allowance->corrector, allowance->nodes)};
    Move move = best_contender(&batch, contenders, count, &random);
    futures_free(batch.futures);
    return move;
}
