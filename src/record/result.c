/* What the rules say of a game, together with what its players did: resigning, agreeing to a draw,
 * and running out of time. */
#include "record/record.h"

#include "base/bits.h"

Termination record_termination(const Record *record)
{
    return (Termination)record->tree.nodes[record->end].termination;
}

Seat record_terminated_by(const Record *record)
{
    return record->tree.nodes[record->end].terminated_by;
}

void record_stop(Record *record, Termination termination, Seat seat)
{
    record->tree.nodes[record->end].termination = (uint8_t)termination;
    record->tree.nodes[record->end].terminated_by = (uint8_t)seat;
}

static SeatSet departed(const Record *record)
{
    SeatSet seats = 0;
    for (Seat seat = 0; seat < record->rules->seat_count; seat++)
        if (record_has_left(record, seat))
            seats |= seat_set(seat);
    return seats;
}

/* The seats that have not left, and are in this state. */
static SeatSet staying_as(const Record *record, SeatState state)
{
    SeatSet seats = 0;
    for (Seat seat = 0; seat < record->rules->seat_count; seat++)
        if (!record_has_left(record, seat) &&
            seat_state(record->rules, history_position(record->history), seat) == state)
            seats |= seat_set(seat);
    return seats;
}

SeatSet record_running(const Record *record)
{
    SeatSet running = 0;
    FOR_EACH_BIT (seat, staying_as(record, SEAT_PLAYING))
        running |= record->rules->teams[seat];
    return running;
}

static int side_size(const Record *record)
{
    return count_bits(record->rules->teams[0]);
}

static int sides_running(const Record *record)
{
    return count_bits(record_running(record)) / side_size(record);
}

bool record_is_over(const Record *record)
{
    return record_termination(record) != TERMINATION_NONE ||
           history_ending(record->history) != ENDING_NONE ||
           (departed(record) && sides_running(record) < 2);
}

/* One bit a place: those of the sides that have left. */
static uint64_t places_taken(const Record *record, const Departure departures[MAX_SEATS])
{
    uint64_t taken = 0;
    for (Seat seat = 0; seat < record->rules->seat_count; seat++)
        if (departures[seat].place > 0)
            taken |= (bit(side_size(record)) - 1) << departures[seat].place;
    return taken;
}

bool record_has_sound_departures(const Record *record)
{
    const Rules *rules = record->rules;
    for (Seat seat = 0; seat < rules->seat_count; seat++) {
        Departure own = record->departures[seat];
        if (own.cause == TERMINATION_AGREEMENT ||
            (own.cause == TERMINATION_NONE) != (own.place == 0) ||
            (own.place > 0 && own.place <= 2 * side_size(record)) || own.place > rules->seat_count)
            return false;
        for (Seat other = 0; own.place > 0 && other < rules->seat_count; other++) {
            Departure theirs = record->departures[other];
            if (seat_in(rules->teams[seat], other)
                    ? theirs.place != own.place || theirs.cause != own.cause
                    : theirs.place == own.place)
                return false;
        }
    }
    return true;
}

/* The first free place after `better` other free places. */
static int free_place(uint64_t taken, int better)
{
    uint64_t free_places = ~taken & ~bit(0);
    for (; better > 0; better--)
        free_places &= free_places - 1;
    return lowest_bit(free_places);
}

/* Gives a side the last place that is free, ahead of those that were beaten before. */
static void depart(const Record *record, Termination cause, Seat seat,
                   Departure departures[MAX_SEATS])
{
    SeatSet better =
        rivals_of(record->rules, seat) & ~departed(record) & ~staying_as(record, SEAT_BEATEN);
    int place = free_place(places_taken(record, departures), count_bits(better));
    FOR_EACH_BIT (partner, record->rules->teams[seat])
        departures[partner] = (Departure){cause, place};
}

void record_leave(Record *record, Termination cause, Seat seat)
{
    if (sides_running(record) > 2)
        depart(record, cause, seat, record->departures);
    else
        record_stop(record, cause, seat);
}

/* Those who stayed fill the free places, in the order of their standings. */
static void place_around(const Record *record, const History *history,
                         const Departure departures[MAX_SEATS], Outcome *outcome)
{
    int count = record->rules->seat_count;
    int64_t standings[MAX_SEATS] = {0};
    history_standings(history, standings);
    for (Seat seat = 0; seat < count; seat++)
        if (departures[seat].place > 0)
            standings[seat] = INT64_MAX;
    outcome_place(outcome, standings, count);
    uint64_t taken = places_taken(record, departures);
    for (Seat seat = 0; seat < count; seat++)
        outcome->places[seat] = departures[seat].place > 0
                                    ? departures[seat].place
                                    : free_place(taken, outcome->places[seat] - 1);
}

int record_finishers_place(const Record *record, const History *line, Seat seat)
{
    const Rules *rules = record->rules;
    if (rules->seat_count <= 2 || side_size(record) > 1 ||
        seat_state(rules, history_position(line), seat) != SEAT_FINISHED)
        return 0;
    Outcome outcome = {0};
    place_around(record, line, record->departures, &outcome);
    return outcome.places[seat];
}

Outcome record_outcome(const Record *record)
{
    Outcome outcome = history_outcome(record->history);
    Termination termination = record_termination(record);
    if (!record_is_over(record) || (outcome.reason != ENDING_NONE && !departed(record)))
        return outcome;

    Departure departures[MAX_SEATS];
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        departures[seat] = record->departures[seat];
    if (termination == TERMINATION_RESIGNATION || termination == TERMINATION_TIME)
        depart(record, termination, record_terminated_by(record), departures);
    place_around(record, record->history, departures, &outcome);

    bool is_judged_by_home = history_stayed_home(record->history);
    bool is_drawn = outcome.reason == ENDING_NONE ? termination == TERMINATION_AGREEMENT &&
                                                        !history_first_finisher(record->history)
                                                  : !outcome.winners && !is_judged_by_home;
    outcome.reason = outcome.reason == ENDING_NONE ? ENDING_PLAYERS : outcome.reason;
    outcome.winners = 0;
    for (Seat seat = 0; !is_drawn && seat < record->rules->seat_count; seat++)
        if (outcome.places[seat] == 1 && departures[seat].place == 0)
            outcome.winners |= seat_set(seat);
    if (is_judged_by_home && count_bits(outcome.winners) > side_size(record))
        outcome.winners = 0;
    return outcome;
}

SeatSet record_winners(const Record *record)
{
    return record_outcome(record).winners;
}

void record_write_result(const Record *record, Text *text)
{
    SeatSet winners = record_winners(record);
    text_add(text, !record_is_over(record) ? "ongoing" : winners ? "win" : "draw");
    FOR_EACH_BIT (seat, winners)
        text_addf(text, " %d", seat + 1);
}
