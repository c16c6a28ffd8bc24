#include "learn/goal.h"

#include <string.h>

#include "base/i18n.h"
#include "base/typed.h"

enum { TABLE_MEGABYTES = 64 };

const char *goal_word(GoalKind kind)
{
    return kind == GOAL_WIN ? "win" : "defend";
}

bool goal_read(const char *typed, Goal *goal, Problem *problem)
{
    for (GoalKind kind = GOAL_WIN; kind <= GOAL_DEFEND; kind++) {
        size_t length = strlen(goal_word(kind));
        int64_t turns = 0;
        if (strncmp(typed, goal_word(kind), length) == 0 && typed[length] == ' ' &&
            read_number(typed + length + 1, 1, MAX_GOAL_TURNS, &turns, NULL)) {
            *goal = (Goal){kind, (int)turns};
            return true;
        }
    }
    /* TRANSLATORS: "win" and "defend" are words of a data file, and stay as they are. */
    return refuse(problem,
                  _("A goal is \"win\" or \"defend\" and a number of turns, not \"%.40s\""), typed);
}

Judge judge_new(const Rules *rules, uint64_t nodes)
{
    return (Judge){.solver = solver_new(rules, TABLE_MEGABYTES), .limits = {.nodes = nodes}};
}

void judge_free(Judge *judge)
{
    solver_free(judge->solver);
    judge->solver = NULL;
}

void play_as_whole_turn(History *history, Move move)
{
    history_play(history, move);
    if (is_in_mid_turn(history))
        history_play(history, PASS);
}

/* Whether `seat`, which has just moved, can still meet a goal that was set before that move. */
static Answer still_meets(const Judge *judge, const History *history, Seat seat, Goal goal)
{
    if (history_ending(history) != ENDING_NONE) {
        SeatSet winners = history_position(history)->winners;
        return answer_if(seat_in(winners, seat) || (goal.kind == GOAL_DEFEND && !winners));
    }
    if (goal.kind == GOAL_WIN)
        return solver_wins_within(judge->solver, history, seat,
                                  goal.turns - !is_in_mid_turn(history), &judge->limits,
                                  judge->control);
    Seat rival = (seat + 1) % history_rules(history)->seat_count;
    Answer loses = solver_wins_within(judge->solver, history, rival, goal.turns, &judge->limits,
                                      judge->control);
    return loses == ANSWER_UNKNOWN ? ANSWER_UNKNOWN : answer_if(loses == ANSWER_NO);
}

static Answer judge_play(const Judge *judge, const History *history, Goal goal, Move move,
                         void (*play)(History *, Move))
{
    History *trial = history_copy(history);
    play(trial, move);
    Answer answer = still_meets(judge, trial, history_position(history)->mover, goal);
    history_free(trial);
    return answer;
}

Answer judge_move(const Judge *judge, const History *history, Goal goal, Move move)
{
    return judge_play(judge, history, goal, move, history_play);
}

Answer judge_whole_turn(const Judge *judge, const History *history, Goal goal, Move move)
{
    return judge_play(judge, history, goal, move, play_as_whole_turn);
}

bool judge_key_moves(const Judge *judge, const History *history, Goal goal, MoveList *keys)
{
    MoveList legal;
    history_moves(history, &legal);
    keys->count = 0;
    for (int i = 0; i < legal.count; i++) {
        Answer answer = judge_whole_turn(judge, history, goal, legal.moves[i]);
        if (answer == ANSWER_UNKNOWN)
            return false;
        if (answer == ANSWER_YES)
            keys->moves[keys->count++] = legal.moves[i];
    }
    return true;
}

Move judge_stiffest_reply(const Judge *judge, const History *history, int turns)
{
    Limits limits = judge->limits;
    limits.depth = max_int(turns, 1);
    return solver_solve(judge->solver, history, &limits, judge->control).move;
}

Move judge_best_move(const Judge *judge, const History *history, Goal goal)
{
    if (is_in_mid_turn(history) && judge_whole_turn(judge, history, goal, PASS) == ANSWER_YES)
        return PASS;
    Move solvers = judge_stiffest_reply(judge, history, goal.turns);
    if (judge_whole_turn(judge, history, goal, solvers) == ANSWER_YES)
        return solvers;
    MoveList keys;
    judge_key_moves(judge, history, goal, &keys);
    if (keys.count > 0)
        return keys.moves[0];
    return judge_move(judge, history, goal, solvers) == ANSWER_YES ? solvers : NO_MOVE;
}

int count_by_ends(const MoveList *list)
{
    int count = 0;
    for (int i = 0; i < list->count; i++) {
        int twin = 0;
        while (move_from(list->moves[twin]) != move_from(list->moves[i]) ||
               move_to(list->moves[twin]) != move_to(list->moves[i]))
            twin++;
        count += twin == i;
    }
    return count;
}
