#include "search/bias.h"

#include "base/random.h"
#include "model/strategy.h"

int bias_for(const Bias *bias, const History *history, Move move, uint64_t lot)
{
    if (is_reversal(move, history_previous_move(history)))
        return -bias->steadiness;
    const Rules *rules = history_rules(history);
    Random random = {lot};
    int points = random_below(&random, 100) < bias->overlooked
                     ? -bias->obvious
                     : random_below(&random, bias->noise + 1);
    if (bias->purpose && rules->strategy->plan)
        points += bias->purpose * rules->strategy->plan(rules, history_position(history), move);
    return points;
}
