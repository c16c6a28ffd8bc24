/* Every bad move is proved so: it lets a knight through, or holds one back. */
#include "games/knightthrough/costs.h"

#include "base/i18n.h"
#include "games/knightthrough/knightthrough.h"
#include "model/view.h"

bool knightthrough_find_defeat(const Playout *playout, int turns, Cost *cost)
{
    int length = playout->line.length;
    Seat winner = lowest_bit(playout->positions[length].winners);
    Cell goal = move_to(playout->line.moves[length - 1]);
    Cell start = goal;
    for (int i = length - 1; i > 0; i--)
        if (playout->positions[i].seat == winner && move_to(playout->line.moves[i]) == start)
            start = move_from(playout->line.moves[i]);
    cost->cells[cost->cell_count++] = start;
    cost->cells[cost->cell_count++] = goal;
    return cost_say(cost,
                    ngettext("It lets %s break through on board %c in %d turn: the knight on %s "
                             "gets to %s.",
                             "It lets %s break through on board %c in %d turns: the knight on %s "
                             "gets to %s.",
                             turns),
                    seat_name(playout->rules, winner), board_letter(goal_board(winner)), turns,
                    name_of(start).text, name_of(goal).text);
}
