#include "games/takojudo/strategy.h"

/* Level 2 moves a tentacle, and keeps it in sight. */
static int keeps_in_sight(const Rules *rules, const Position *position, Move move)
{
    Position after = position_after(rules, position, move);
    return move_from(move) != board_of(position)->octopus[position->seat].head &&
           takojudo_in_sight(mat_of(rules), board_of(&after), move_to(move), position->seat);
}

/* Level 3 plays for the score that the screen shows. */
static int score_after(const Rules *rules, const Position *position, Move move)
{
    const Mat *mat = mat_of(rules);
    Seat seat = position->seat;
    Position after = position_after(rules, position, move);
    if (after.over)
        return seat_in(after.winners, seat) ? SCORE_WIN : -SCORE_WIN;
    return takojudo_count_in_sight(mat, board_of(&after), seat) -
           takojudo_count_in_sight(mat, board_of(&after), other_seat(seat));
}

#define ROLE_NAMES(role)                                                                           \
    NAMED(role + IN_SIGHT), NAMED(role + TOUCHING), NAMED(role + TENTACLE_MOVES),                  \
        NAMED(role + HEAD_MOVES), NAMED(role + HEAD_RANGE), NAMED(role + TO_MOVE),                 \
        NAMED(role + MOBILITY), NAMED(role + UNSTUCK), NAMED(role + RECOVERABLE),                  \
        NAMED(role + POISED), NAMED(role + POISED_ASLEEP), NAMED(role + WAY_IN),                   \
        NAMED(role + VIEW), NAMED(role + VIEW_CONTESTED), NAMED(role + RING_OPEN),                 \
        NAMED(role + RING_CONTESTED), NAMED(role + BREATHING_SPACE), NAMED(role + GRIPS),          \
        NAMED(role + GRIPS_IN_SIGHT), NAMED(role + SAFE_RANGE), NAMED(role + WITHIN_RANGE),        \
        NAMED(role + CLOSE_BY), NAMED(role + WALLS_IN_SIGHT), NAMED(role + HEAD_ON_EDGES),         \
        NAMED(role + CLOSING_IN), NAMED(role + HEADS_APART), NAMED(role + HEAD_FROM_CENTRE)

static const char *const TERM_NAMES[TERM_COUNT] = {ROLE_NAMES(LEVEL), ROLE_NAMES(HUNTER),
                                                   ROLE_NAMES(HUNTED)};

/* As tools/fit prints them. */
static const int SMALL_WEIGHTS[TERM_COUNT] = {
#include "games/takojudo/small_weights.h"
};

static const int LARGE_WEIGHTS[TERM_COUNT] = {
#include "games/takojudo/large_weights.h"
};

void takojudo_complete_strategy(Mat *mat)
{
    Strategy *strategy = &mat->strategy;
    strategy->habits[1] = keeps_in_sight;
    strategy->habits[2] = score_after;

    /* A larger board has more moves to look at, and each takes longer. */
    strategy->budgets[0] = 40 * mat->size;
    strategy->budgets[1] = 4000 + 200 * mat->size;
    strategy->budgets[2] = 36000;
    strategy->budgets[3] = 2400000 / mat->size;

    strategy->weights = mat->size == SMALLEST_SIZE ? SMALL_WEIGHTS : LARGE_WEIGHTS;
    strategy->term_names = TERM_NAMES;
    strategy->term_count = TERM_COUNT;
    strategy->tuning = (Tuning){.reduction = 100, .late_moves = 8, .futility = 100, .contempt = 50};
}
