/* What a bad move costs: pieces, or else the commander's peace. */
#include "games/ploy/costs.h"

#include "base/i18n.h"
#include "games/ploy/ploy.h"
#include "model/advice.h"
#include "model/view.h"

/* A trade is followed to its end, but named only if it begins within so many moves. */
enum { LATEST_CAPTURE = 6 };

/* The lines of the piece that a move takes from one of `victims`; 0 if it takes none. */
static int taken_by(const Position *position, Move move, SeatSet victims)
{
    const Board *board = board_of(position);
    Cell to = move_to(move);
    bool takes = move != PASS && move_from(move) != to && board->lines[to] &&
                 seat_in(victims, owner_of(board, to));
    return takes ? kind_of(board->lines[to]) : 0;
}

static int lines_taken(const Playout *playout, SeatSet victims)
{
    int lines = 0;
    for (int i = 0; i < playout->line.length; i++)
        lines += taken_by(&playout->positions[i], playout->line.moves[i], victims);
    return lines;
}

/* Finds the first capture of the greatest piece that `victims` lose. Returns its lines, or 0. */
static int find_capture(const Playout *playout, SeatSet victims, Cost *cost)
{
    int greatest = 0;
    for (int i = 0; i < min_int(playout->line.length, LATEST_CAPTURE); i++) {
        Move move = playout->line.moves[i];
        int taken = taken_by(&playout->positions[i], move, victims);
        if (taken > greatest) {
            greatest = taken;
            *cost = (Cost){.kind = "capture",
                           .moves = i + 1,
                           .cells = {move_to(move), move_from(move)},
                           .cell_count = 2};
        }
    }
    return greatest;
}

static bool say_capture(const Playout *playout, bool is_missed, Cost *cost)
{
    BoardView *view = view_of(playout->rules, &playout->positions[cost->moves - 1]);
    const CellView *victim = view_cell(view, cost->cells[0]);
    const CellView *captor = view_cell(view, cost->cells[1]);
    cost->is_missed = is_missed;
    if (is_missed)
        /* TRANSLATORS: In these three, each piece is a kind such as "lance", then its square. */
        cost_say(cost, _("It misses `%s`, which wins the %s on %s."),
                 playout_phrase(playout, 0, cost->moves).text, victim->piece.name,
                 victim->name.text);
    else if (cost->moves == 2)
        cost_say(cost, _("It leaves the %s on %s to the %s on %s."), victim->piece.name,
                 victim->name.text, captor->piece.name, captor->name.text);
    else
        cost_say(cost, _("After `%s`, the %s on %s falls to the %s on %s."),
                 playout_phrase(playout, 1, cost->moves - 1).text, victim->piece.name,
                 victim->name.text, captor->piece.name, captor->name.text);
    free(view);
    return true;
}

static bool find_lost_material(const Comparison *comparison, Cost *cost)
{
    SeatSet ours = comparison->rules->teams[comparison->seat];
    SeatSet theirs = rivals_of(comparison->rules, comparison->seat);
    const Playout *played = comparison->played;
    const Playout *better = comparison->better;
    /* On balance, so that an even trade in either line does not shift the blame. */
    int lost = lines_taken(played, ours) - lines_taken(played, theirs);
    int missed = lines_taken(better, theirs) - lines_taken(better, ours);
    if (lost + missed <= 0)
        return false;
    /* Where a move both loses and misses, the greater piece is the one that a player notices. */
    Cost miss = {0};
    int piece_lost = lost > 0 ? find_capture(played, ours, cost) : 0;
    int piece_missed = missed > 0 ? find_capture(better, theirs, &miss) : 0;
    if (piece_lost >= piece_missed)
        return piece_lost > 0 && say_capture(played, false, cost);
    *cost = miss;
    return say_capture(better, true, cost);
}

/* The square of the commander that the side which made move `index` could take next, or NO_CELL. */
static Cell commander_attacked(const Playout *playout, int index, SeatSet victims)
{
    MoveList legal;
    if (playout->positions[index + 1].over)
        return NO_CELL;
    Position turn = suppose_turn(playout->rules, &playout->positions[index + 1],
                                 playout->positions[index].seat, &legal);
    for (int i = 0; i < legal.count; i++)
        if (taken_by(&turn, legal.moves[i], victims) == COMMANDER)
            return move_to(legal.moves[i]);
    return NO_CELL;
}

static bool find_attack(const Playout *playout, int horizon, SeatSet victims, Cost *cost)
{
    for (int i = 0; i < horizon; i++) {
        Cell cell = commander_attacked(playout, i, victims);
        *cost = (Cost){.kind = "attack", .moves = i + 1, .cells = {cell}, .cell_count = 1};
        if (cell != NO_CELL)
            return true;
    }
    return false;
}

bool ploy_find_cost(const Comparison *comparison, Cost *cost)
{
    if (find_lost_material(comparison, cost))
        return true;
    SeatSet ours = comparison->rules->teams[comparison->seat];
    SeatSet theirs = rivals_of(comparison->rules, comparison->seat);
    int horizon = comparison_horizon(comparison);
    if (!find_attack(comparison->better, horizon, ours, cost) &&
        find_attack(comparison->played, horizon, ours, cost))
        return cost_say(cost, _("After `%s`, the commander on %s is under attack."),
                        playout_phrase(comparison->played, 1, cost->moves).text,
                        name_of(cost->cells[0]).text);
    if (find_attack(comparison->played, horizon, theirs, cost) ||
        !find_attack(comparison->better, horizon, theirs, cost))
        return false;
    cost->is_missed = true;
    return cost_say(cost, _("It misses `%s`, which attacks the commander on %s."),
                    playout_phrase(comparison->better, 0, cost->moves).text,
                    name_of(cost->cells[0]).text);
}
