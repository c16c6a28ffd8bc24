/* The tables that follow from the shape of the board. */
#include "games/ploy/ploy.h"

/* The lines that point within 45 degrees of something so many files and ranks away, but not at
 * exactly that angle: one line if it lies straight ahead, and otherwise two. */
static unsigned bearing_of(int files, int ranks)
{
    unsigned lines = 0;
    for (Direction d = 0; d < DIRECTION_COUNT; d++) {
        int ahead = files * file_step(d) + ranks * rank_step(d);
        int aside = files * rank_step(d) - ranks * file_step(d);
        if (ahead > abs(aside))
            lines |= 1U << d;
    }
    return lines;
}

static void relate(PloyRules *ploy, Cell from, Cell to)
{
    int files = square_of(to).file - square_of(from).file;
    int ranks = square_of(to).rank - square_of(from).rank;
    int distance = max_int(abs(files), abs(ranks));
    unsigned bearing = bearing_of(files, ranks);
    ploy->distance[from][to] = (uint8_t)distance;
    ploy->bearing[from][to] = (uint8_t)bearing;
    ploy->facing[to] = fan_toggle(ploy->facing[to], only(from), bearing);
    for (int steps = distance; steps <= FARTHEST; steps++) {
        set_add(&ploy->within[from][steps], to);
        if (steps <= LANCE && count_bits(bearing) == 1)
            set_add(&ploy->in_line[from][steps], to);
    }
}

void ploy_survey(PloyRules *ploy)
{
    for (Cell cell = 0; cell < SQUARES; cell++) {
        for (Direction d = 0; d < DIRECTION_COUNT; d++)
            ploy->neighbour[cell][d] = (int16_t)step_on_grid(cell, d, SIZE);
        for (Cell other = 0; other < SQUARES; other++)
            relate(ploy, cell, other);
    }
    for (unsigned lines = 0; lines < LINE_SETS; lines++)
        for (int turn = 1; turn < DIRECTION_COUNT; turn++)
            if (turned(lines, turn) != lines)
                ploy->turns[lines]++;
}
