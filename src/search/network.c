#include "search/network.h"

static void refresh_view(const Network *network, const Rules *rules, const Position *position,
                         Seat viewer, int16_t *sums)
{
    FeatureChange all;
    all.lost.count = all.gained.count = 0;
    network->features->list(rules, position, viewer, &all.gained);
    network->kernels->update(network->rows, network->width, &all, network->biases, sums);
}

void network_refresh(const Network *network, const Rules *rules, const Position *position,
                     Accumulator *accumulator)
{
    for (Seat viewer = 0; viewer < VIEWERS; viewer++)
        refresh_view(network, rules, position, viewer, accumulator->sums[viewer]);
}

void network_update(const Network *network, const Rules *rules, const Position *before, Move move,
                    const Position *after, const Accumulator *last, Accumulator *next)
{
    FeatureChange changes[VIEWERS];
    for (Seat viewer = 0; viewer < VIEWERS; viewer++)
        changes[viewer].lost.count = changes[viewer].gained.count = 0;
    SeatSet anew = 0;
    if (move != NO_MOVE && move != PASS)
        anew = network->features->change(rules, before, move, after, changes);
    for (Seat viewer = 0; viewer < VIEWERS; viewer++)
        if (seat_in(anew, viewer))
            refresh_view(network, rules, after, viewer, next->sums[viewer]);
        else
            network->kernels->update(network->rows, network->width, &changes[viewer],
                                     last->sums[viewer], next->sums[viewer]);
}

int network_score(const Network *network, const Accumulator *accumulator, Seat mover)
{
    const Kernels *kernels = network->kernels;
    int width = network->width;
    int64_t sum = kernels->weigh(accumulator->sums[mover], network->outputs, width);
    sum += kernels->weigh(accumulator->sums[other_seat(mover)], network->outputs + width, width);
    return network->tempo + (int)(sum * POINTS_PER_OUTPUT / (FULL_ACTIVATION * FULL_ACTIVATION));
}

int network_points(const Corrector *corrector, const Rules *rules, const Position *position,
                   Seat seat)
{
    const Network *network = (const Network *)corrector;
    Accumulator accumulator;
    refresh_view(network, rules, position, seat, accumulator.sums[0]);
    refresh_view(network, rules, position, seat_opposite(rules, seat), accumulator.sums[1]);
    return network_score(network, &accumulator, 0);
}
