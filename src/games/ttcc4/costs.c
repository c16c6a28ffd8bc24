/* What a bad move costs: three in a row, a piece, or a share of the nine squares. */
#include "games/ttcc4/costs.h"

#include "base/i18n.h"
#include "games/ttcc4/ttcc4.h"
#include "model/view.h"

enum { IN_A_ROW = 3 };

static Phrase name_cells(const Cost *cost)
{
    CellName names[MAX_COST_CELLS];
    for (int i = 0; i < cost->cell_count; i++)
        names[i] = name_of(cost->cells[i]);
    return list_phrase(names, cost->cell_count);
}

static void find_three(uint64_t pieces, Cost *cost)
{
    static const int APART[] = {1, STRIDE - 1, STRIDE, STRIDE + 1};
    for (int i = 0; i < COUNT_OF(APART) && cost->cell_count == 0; i++) {
        uint64_t middles = threes_along(pieces, APART[i]);
        for (int step = -1; middles && cost->cell_count < IN_A_ROW; step++)
            cost->cells[cost->cell_count++] = lowest_bit(middles) + step * APART[i];
    }
}

bool ttcc4_find_defeat(const Playout *playout, int turns, Cost *cost)
{
    const Position *end = &playout->positions[playout->line.length];
    Seat winner = lowest_bit(end->winners);
    const char *colour = seat_name(playout->rules, winner);
    Phrase reply = playout_phrase(playout, 1, 2);
    find_three(board_of(end)->side[winner], cost);
    if (turns == 1)
        return cost_say(cost, _("It lets %s make three in a row with `%s`, on %s."), colour,
                        reply.text, name_cells(cost).text);
    return cost_say(cost,
                    ngettext("It lets %s force three in a row in %d turn, starting with `%s`.",
                             "It lets %s force three in a row in %d turns, starting with `%s`.",
                             turns),
                    colour, turns, reply.text);
}

/* Counts the captures that `seat` makes, and notes the first. */
static int find_captures(const Playout *playout, Seat seat, int horizon, Cost *cost)
{
    int count = 0;
    for (int i = horizon - 1; i >= 0; i--) {
        const Position *position = &playout->positions[i];
        Move move = playout->line.moves[i];
        if (position->seat != seat || !captures(position, move))
            continue;
        count++;
        *cost = (Cost){.kind = "capture",
                       .moves = i + 1,
                       .cells = {target_in(position, move), move_from(move)},
                       .cell_count = 2};
    }
    return count;
}

static bool takes_disk(const Playout *playout, const Cost *cost)
{
    const Position *position = &playout->positions[cost->moves - 1];
    return kind_on(board_of(position), other_seat(position->seat), cost->cells[0]) == DISK;
}

static bool find_lost_piece(const Comparison *comparison, int horizon, Cost *cost)
{
    Seat rival = other_seat(comparison->seat);
    const Playout *played = comparison->played;
    int otherwise = find_captures(comparison->better, rival, horizon, cost);
    return find_captures(played, rival, horizon, cost) > otherwise &&
           cost_say(cost,
                    takes_disk(played, cost) ? _("After `%s`, the disk on %s is gone.")
                                             : _("After `%s`, the piece on %s is sent home."),
                    playout_phrase(played, 1, cost->moves).text, name_of(cost->cells[0]).text);
}

static bool find_missed_piece(const Comparison *comparison, int horizon, Cost *cost)
{
    const Playout *better = comparison->better;
    int otherwise = find_captures(comparison->played, comparison->seat, horizon, cost);
    if (find_captures(better, comparison->seat, horizon, cost) <= otherwise)
        return false;
    cost->is_missed = true;
    return cost_say(cost,
                    takes_disk(better, cost)
                        ? _("It misses `%s`, which captures the disk on %s.")
                        : _("It misses `%s`, which sends the piece on %s home."),
                    playout_phrase(better, 0, cost->moves).text, name_of(cost->cells[0]).text);
}

static int squares_held(const Playout *playout, int moves, Seat seat)
{
    return count_bits(board_of(&playout->positions[moves])->side[seat] & CENTRE);
}

static bool find_lost_ground(const Comparison *comparison, int horizon, Seat seat, Cost *cost)
{
    bool is_ours = seat == comparison->seat;
    *cost = (Cost){.kind = is_ours ? "own squares" : "rival's squares",
                   .moves = horizon,
                   .amount = squares_held(comparison->played, horizon, seat),
                   .instead = squares_held(comparison->better, horizon, seat)};
    return horizon > 1 && (is_ours ? cost->amount < cost->instead : cost->amount > cost->instead) &&
           cost_say(cost, _("After `%s`, %s holds %d of the nine squares, against %d after `%s`."),
                    playout_phrase(comparison->played, 1, horizon).text,
                    seat_name(comparison->rules, seat), cost->amount, cost->instead,
                    playout_phrase(comparison->better, 0, 1).text);
}

bool ttcc4_find_cost(const Comparison *comparison, Cost *cost)
{
    int horizon = comparison_horizon(comparison);
    return find_lost_piece(comparison, horizon, cost) ||
           find_missed_piece(comparison, horizon, cost) ||
           find_lost_ground(comparison, horizon, comparison->seat, cost) ||
           find_lost_ground(comparison, horizon, other_seat(comparison->seat), cost);
}
