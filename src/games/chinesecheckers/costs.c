/* What a bad move costs, in steps: those that it fails to gain, and those that it gives away. */
#include "games/chinesecheckers/costs.h"

#include "base/i18n.h"
#include "games/chinesecheckers/hops.h"
#include "model/view.h"

/* In steps: a difference that is worth a word, and a move that is worth setting up or blocking. */
enum { CLEAR_MARGIN = 2, LADDER = 4 };

static int gain_at(const Playout *playout, int index)
{
    if (index >= playout->line.length || playout->line.moves[index] == PASS)
        return 0;
    return gain_of(checkers_rules(playout->rules), playout->positions[index].seat,
                   playout->line.moves[index]);
}

/* The index of the seat's first move from `from` on; the line's length if there is none. */
static int next_move_of(const Playout *playout, Seat seat, int from)
{
    while (from < playout->line.length && playout->positions[from].seat != seat)
        from++;
    return from;
}

static bool could_play(const Rules *rules, const Position *position, Seat seat, Move move)
{
    Position turn = *position;
    give_turn(&turn, seat);
    return is_legal(rules, &turn, move, NULL);
}

/* Each of these finders returns the steps that its fact accounts for, or 0. */

static int find_short_move(const Comparison *comparison, Cost *cost)
{
    int gain = gain_at(comparison->played, 0);
    int instead = gain_at(comparison->better, 0);
    Phrase better = playout_phrase(comparison->better, 0, 1);
    *cost = (Cost){.kind = "gain", .moves = 1, .amount = gain, .instead = instead};
    if (instead <= 0 || instead - gain < (gain > 0 ? CLEAR_MARGIN : 1))
        return 0;
    if (gain > 0)
        cost_say(cost,
                 ngettext("It gains only %d step, where `%s` gains %d.",
                          "It gains only %d steps, where `%s` gains %d.", gain),
                 gain, better.text, instead);
    else
        cost_say(cost,
                 gain < 0 ? ngettext("It goes backwards, where `%s` gains %d step.",
                                     "It goes backwards, where `%s` gains %d steps.", instead)
                          : ngettext("It only goes sideways, where `%s` gains %d step.",
                                     "It only goes sideways, where `%s` gains %d steps.", instead),
                 better.text, instead);
    return instead - gain;
}

static int find_ladder_of(const Comparison *comparison, Seat rival, Cost *cost)
{
    const Rules *rules = comparison->rules;
    const Playout *played = comparison->played;
    int index = next_move_of(played, rival, 1);
    int gain = gain_at(played, index);
    if (gain < LADDER)
        return 0;
    Move move = played->line.moves[index];
    int hops = move_motion(rules, &played->positions[index], move).piece.length - 1;
    if (!could_play(rules, &played->positions[1], rival, move) ||
        could_play(rules, &comparison->better->positions[1], rival, move))
        return 0;
    bool is_built = !could_play(rules, &played->positions[0], rival, move);
    *cost = (Cost){
        .kind = is_built ? "ladder built" : "ladder left", .moves = index + 1, .amount = hops};
    cost_say(cost,
             is_built ? ngettext("It builds %s a ladder of %d hop: `%s`.",
                                 "It builds %s a ladder of %d hops: `%s`.", hops)
                      : ngettext("It fails to block %s's ladder of %d hop: `%s`.",
                                 "It fails to block %s's ladder of %d hops: `%s`.", hops),
             seat_name(rules, rival), hops, playout_phrase(played, index, index + 1).text);
    int margin = gain - gain_at(comparison->better, next_move_of(comparison->better, rival, 1));
    return margin >= CLEAR_MARGIN ? margin : 0;
}

static int find_rivals_ladder(const Comparison *comparison, Cost *cost)
{
    int most = 0;
    FOR_EACH_BIT (rival, rivals_of(comparison->rules, comparison->seat)) {
        Cost found;
        int steps = find_ladder_of(comparison, rival, &found);
        if (steps > most) {
            most = steps;
            *cost = found;
        }
    }
    return most;
}

static int find_own_ladder(const Comparison *comparison, Cost *cost)
{
    const Playout *better = comparison->better;
    int index = next_move_of(better, comparison->seat, 1);
    int gain = gain_at(better, index);
    int margin =
        gain - gain_at(comparison->played, next_move_of(comparison->played, comparison->seat, 1));
    if (gain < LADDER || margin < CLEAR_MARGIN ||
        could_play(comparison->rules, &comparison->played->positions[1], comparison->seat,
                   better->line.moves[index]))
        return 0;
    *cost = (Cost){.kind = "ladder missed", .is_missed = true, .moves = index + 1, .instead = gain};
    cost_say(cost,
             ngettext("It misses `%s` and then `%s`, which gains %d step.",
                      "It misses `%s` and then `%s`, which gains %d steps.", gain),
             playout_phrase(better, 0, 1).text, playout_phrase(better, index, index + 1).text,
             gain);
    return margin;
}

static int gain_within(const Playout *playout, SeatSet seats, int horizon)
{
    int gain = 0;
    for (int i = 0; i < horizon; i++)
        gain += seat_in(seats, playout->positions[i].seat) ? gain_at(playout, i) : 0;
    return gain;
}

static bool find_slow_run(const Comparison *comparison, Seat seat, Cost *cost)
{
    int horizon = comparison_horizon(comparison);
    int turns = horizon / comparison->rules->seat_count;
    *cost = (Cost){.kind = seat == comparison->seat ? "own run" : "rival's run",
                   .moves = horizon,
                   .amount = gain_within(comparison->played, seat_set(seat), horizon),
                   .instead = gain_within(comparison->better, seat_set(seat), horizon)};
    int margin = cost->amount - cost->instead;
    return turns > 1 && (seat == comparison->seat ? -margin : margin) >= CLEAR_MARGIN &&
           cost_say(cost,
                    ngettext("Over %d turns %s gains %d step, against %d after `%s`.",
                             "Over %d turns %s gains %d steps, against %d after `%s`.",
                             abs(cost->amount)),
                    turns, seat_name(comparison->rules, seat), cost->amount, cost->instead,
                    playout_phrase(comparison->better, 0, 1).text);
}

/* The better move brings up the last marble, which the line played leaves where it is. */
static bool find_straggler(const Comparison *comparison, Cost *cost)
{
    const ChineseCheckersRules *checkers = checkers_rules(comparison->rules);
    Seat seat = comparison->seat;
    int horizon = comparison_horizon(comparison);
    const Board *board = board_of(&comparison->played->positions[horizon]);
    Cell hole = move_from(comparison->better->line.moves[0]);
    *cost = (Cost){.kind = "straggler", .moves = horizon, .cells = {hole}, .cell_count = 1};
    return gain_at(comparison->better, 0) > 0 && set_has(&board->marbles[seat], hole) &&
           checkers->distance[seat][hole] == rearmost(checkers, board, seat) &&
           cost_say(cost, _("It leaves the last marble behind, on %s."),
                    name_of(checkers, hole).text);
}

bool chinesecheckers_find_cost(const Comparison *comparison, Cost *cost)
{
    static int (*const FINDERS[])(const Comparison *, Cost *) = {find_rivals_ladder,
                                                                 find_short_move, find_own_ladder};
    int most = 0;
    for (int i = 0; i < COUNT_OF(FINDERS); i++) {
        Cost found;
        int steps = FINDERS[i](comparison, &found);
        if (steps > most) {
            most = steps;
            *cost = found;
        }
    }
    Seat next = comparison->played->positions[1].seat;
    return most > 0 || find_slow_run(comparison, comparison->seat, cost) ||
           find_straggler(comparison, cost) ||
           (seat_in(rivals_of(comparison->rules, comparison->seat), next) &&
            find_slow_run(comparison, next, cost));
}
