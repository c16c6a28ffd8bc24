#include "learn/review.h"

#include <stdlib.h>

#include "base/memory.h"
#include "model/proof.h"
#include "solver/prover.h"

/* Budgets of nodes make a review the same on every machine. The time only guards the largest
 * boards, whose nodes are slow. */
enum {
    SEARCH_NODES = 70 * 1000,
    PROOF_NODES = 25 * 1000,
    THOROUGH_PROOF_NODES = 40 * 1000 * 1000,
    GLANCE_NODES = 2000,
    SOLO_SCORE_A_MOVE = 40,
    MOST_MILLISECONDS = 3000,
    TABLE_BYTES = 16 << 20,
    CLEAR_WIN = 2000 /* for a forced win that the search sees and the solver cannot confirm */
};

static const double LEAST_COSTS[FAULT_KINDS] = {0, 0.08, 0.15, 0.25};
static const double SOLO_COST_A_MOVE = 0.09;

static bool has_two_sides(const Rules *rules)
{
    return side_count(rules) == 2;
}

static bool has_many_sides(const Rules *rules)
{
    return side_count(rules) > 2;
}

/* A game that gives the solver most of its thinking time is one that the solver can see through. */
static uint64_t proof_nodes(const Rules *rules)
{
    const ProofAids *aids = rules->strategy->proof_aids;
    return aids && aids->share > 50 ? THOROUGH_PROOF_NODES : PROOF_NODES;
}

void review_start(Review *review, const History *history)
{
    const Rules *rules = history_rules(history);
    *review = (Review){.history = history_copy(history),
                       .findings = allocate(history_recorded(history) + 1, sizeof(Finding)),
                       .search = search_with_solver(rules, TABLE_BYTES),
                       .judge = judge_new(rules, proof_nodes(rules)),
                       .limits = {.nodes = has_many_sides(rules) ? SEARCH_NODES / 3 : SEARCH_NODES,
                                  .time = MOST_MILLISECONDS,
                                  .thorough = true}};
    history_seek(review->history, history_recorded(history));
    review->judge.control = &review->control;
    review->judge.limits.time = MOST_MILLISECONDS;
}

void review_free(Review *review)
{
    judge_free(&review->judge);
    search_free(review->search);
    free(review->findings);
    history_free(review->history);
}

double standing_share(Standing standing)
{
    return expected_share(standing.score);
}

static Standing proved(Value value, int turns)
{
    int score = value == VALUE_DRAW ? 0 : win_in(turns);
    return (Standing){value, turns, value == VALUE_LOSS ? -score : score};
}

static Standing estimated(int score)
{
    return (Standing){.score = clamp_int(score, -CLEAR_WIN, CLEAR_WIN)};
}

static Standing opposite(Standing standing)
{
    bool is_decided = standing.value == VALUE_WIN || standing.value == VALUE_LOSS;
    if (is_decided)
        standing.value = standing.value == VALUE_WIN ? VALUE_LOSS : VALUE_WIN;
    standing.score = -standing.score;
    return standing;
}

static Standing outcome_for(const Position *position, Seat seat)
{
    Value decided = seat_in(position->winners, seat) ? VALUE_WIN : VALUE_LOSS;
    return proved(position->winners ? decided : VALUE_DRAW, 0);
}

/* Alone there are no points to share, and only the moves left count. */
static Standing pace_of(Value value, int moves)
{
    return (Standing){value, moves, CLEAR_WIN / 2 - SOLO_SCORE_A_MOVE * moves};
}

static void settle(const Rules *rules, Standing *standings, Seat seat, Standing standing)
{
    for (Seat other = 0; other < rules->seat_count; other++)
        standings[other] = seat_in(rules->teams[seat], other) ? standing : opposite(standing);
}

/* Fills in how every seat stands, and returns the best move. */
static Move assess(Review *review, const History *history, Standing *standings)
{
    const Rules *rules = history_rules(history);
    const Position *position = history_position(history);
    if (history_ending(history) != ENDING_NONE) {
        for (Seat seat = 0; seat < rules->seat_count; seat++)
            standings[seat] = outcome_for(position, seat);
        return NO_MOVE;
    }
    Solution solution =
        solver_solve(review->judge.solver, history, &review->judge.limits, &review->control);
    bool is_settled =
        solution.value == VALUE_WIN || (solution.value != VALUE_UNKNOWN && has_two_sides(rules));
    Report report = {.line = {solution.move}};
    if (!is_settled)
        report = search_run(review->search, history, &review->limits, &review->control);
    Standing movers = is_settled ? proved(solution.value, solution.turns) : estimated(report.score);
    if (rules->seat_count == 1)
        movers = is_settled ? pace_of(VALUE_WIN, solution.turns)
                            : pace_of(VALUE_UNKNOWN, min_int(moves_to_end(report.score), MAX_LINE));
    settle(rules, standings, position->mover, movers);
    for (Seat seat = 0; !is_settled && has_many_sides(rules) && seat < rules->seat_count; seat++)
        standings[seat] = estimated(rules->strategy->evaluate(rules, position, seat));
    return report.line[0];
}

/* With many sides a search speaks only for the mover, so the others play until it moves again. */
static Standing standing_next_round(Review *review, History *history, Seat seat)
{
    const Limits glance = {.nodes = GLANCE_NODES, .thorough = true};
    for (int i = 1;
         i < history_rules(history)->seat_count && history_ending(history) == ENDING_NONE &&
         history_position(history)->mover != seat;
         i++)
        history_play(history, search_run(review->search, history, &glance, NULL).line[0]);
    const Position *position = history_position(history);
    if (history_ending(history) != ENDING_NONE || position->mover != seat)
        return estimated(outcome_for(position, seat).score);
    return estimated(search_run(review->search, history, &review->limits, &review->control).score);
}

static Standing standing_after(Review *review, const History *history, Move move)
{
    Seat mover = history_position(history)->mover;
    History *trial = history_copy(history);
    Standing standings[MAX_SEATS];
    history_play(trial, move);
    if (has_many_sides(history_rules(history)))
        standings[mover] = standing_next_round(review, trial, mover);
    else
        assess(review, trial, standings);
    history_free(trial);
    return standings[mover];
}

static double cost_of(const Rules *rules, Standing best, Standing played)
{
    /* Alone, a move more is within the error of an estimate. */
    if (rules->seat_count == 1)
        return (played.turns - best.turns - (best.value == VALUE_UNKNOWN)) * SOLO_COST_A_MOVE;
    /* However the game stood, a short win that is missed or allowed is worth a word. */
    bool missed = best.value == VALUE_WIN && best.turns <= 1 && played.value != VALUE_WIN;
    bool allowed = played.value == VALUE_LOSS && played.turns <= 1 && best.value != VALUE_LOSS;
    return fmax(standing_share(best) - standing_share(played),
                missed || allowed ? LEAST_COSTS[FAULT_MISTAKE] : 0);
}

/* Carries a proof over to the next position, where the solver ran out of nodes. Returns false if it
 * stays unknown whether the move played kept a win. */
static bool extend_proof(Review *review, const History *history, Finding *finding)
{
    Seat mover = history_position(history)->mover;
    Standing before = finding->standings[mover];
    if (!has_two_sides(history_rules(history)) ||
        finding[1].standings[mover].value != VALUE_UNKNOWN)
        return true;
    Answer keeps = before.value == VALUE_LOSS ? ANSWER_YES : ANSWER_NO;
    if (before.value == VALUE_WIN)
        keeps = judge_move(&review->judge, history, (Goal){GOAL_WIN, before.turns},
                           history_ply(history, history_length(history))->move);
    if (keeps == ANSWER_YES)
        settle(history_rules(history), finding[1].standings, mover, before);
    return keeps != ANSWER_UNKNOWN;
}

/* In a turn of several moves, the solver's first may be one that merely does no harm. */
static Move telling_move(Review *review, const History *history, const Finding *finding)
{
    const Position *position = history_position(history);
    Standing standing = finding->standings[position->mover];
    Position after = position_after(history_rules(history), position, finding->best);
    if (history_rules(history)->seat_count == 1 || after.seat != position->seat ||
        standing.value == VALUE_UNKNOWN)
        return finding->best;
    Goal goal = standing.value == VALUE_WIN ? (Goal){GOAL_WIN, standing.turns}
                                            : (Goal){GOAL_DEFEND, MAX_GOAL_TURNS};
    Move key = judge_best_move(&review->judge, history, goal);
    return key == NO_MOVE ? finding->best : key;
}

/* A move is blamed only after the better one has been examined in just the same way. */
static void judge_played(Review *review, const History *history, Finding *finding)
{
    const Rules *rules = history_rules(history);
    Seat mover = history_position(history)->mover;
    Move move = history_ply(history, history_length(history))->move;
    Standing before = finding->standings[mover];
    Standing played = finding[1].standings[mover];
    if (finding->best == move || (has_two_sides(rules) && cost_of(rules, before, played) <
                                                              LEAST_COSTS[FAULT_INACCURACY] / 2))
        return;
    if (has_many_sides(rules))
        played = standing_after(review, history, move);
    finding->after_best = standing_after(review, history, finding->best);
    if (finding->after_best.value == VALUE_UNKNOWN && before.value != VALUE_UNKNOWN &&
        rules->seat_count > 1)
        finding->after_best = before;
    finding->cost = cost_of(rules, finding->after_best, played);
    while (finding->fault < FAULT_BLUNDER && finding->cost >= LEAST_COSTS[finding->fault + 1])
        finding->fault++;
    if (finding->fault != FAULT_NONE)
        finding->best = telling_move(review, history, finding);
}

bool review_step(Review *review)
{
    int length = history_length(review->history) - review->done;
    if (length < 0 || review->control.stop)
        return false;
    History *history = history_copy(review->history);
    history_seek(history, length);
    Finding *finding = &review->findings[length];
    finding->best = assess(review, history, finding->standings);
    if (review->done > 0 && finding->best != NO_MOVE && extend_proof(review, history, finding))
        judge_played(review, history, finding);
    history_free(history);
    review->done++;
    return length > 0;
}

int review_percent(const Review *review)
{
    return 100 * review->done / (history_length(review->history) + 1);
}

void review_cancel(Review *review)
{
    review->control.stop = true;
}
