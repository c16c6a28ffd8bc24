#include "model/history.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static void record_position(History *history, const Position *position)
{
    if (history->length == history->capacity) {
        history->capacity = 2 * history->capacity + 16;
        history->moments = reallocate(history->moments, history->capacity, sizeof(Moment));
    }
    history->moments[history->length] =
        (Moment){*position, position_key(history->rules, position), NO_MOVE};
    history->recorded = history->length;
}

void history_start(History *history, const Rules *rules, const Position *start)
{
    *history = (History){.rules = rules};
    record_position(history, start);
}

void history_free(History *history)
{
    free(history->moments);
    *history = (History){0};
}

History history_copy(const History *history)
{
    History copy = *history;
    copy.capacity = history->recorded + 1;
    copy.moments = allocate(copy.capacity, sizeof(Moment));
    memcpy(copy.moments, history->moments, copy.capacity * sizeof(Moment));
    return copy;
}

const Position *history_position(const History *history)
{
    return &history->moments[history->length].position;
}

void history_play(History *history, Move move)
{
    Moment *now = &history->moments[history->length++];
    if (now->move == move)
        return;
    now->move = move;
    Position after = position_after(history->rules, &now->position, move);
    record_position(history, &after);
}

void history_seek(History *history, int length)
{
    history->length = clamp_int(length, 0, history->recorded);
}

int history_occurrences(const History *history)
{
    int occurrences = 0;
    for (int i = 0; i <= history->length; i++)
        occurrences += history->moments[i].key == history->moments[history->length].key;
    return occurrences;
}

int history_moves_left(const History *history)
{
    const Rules *rules = history->rules;
    return rules->game->house_draws ? MOVES_PER_SEAT * rules->seat_count - history->length
                                    : INT_MAX;
}

Ending history_ending(const History *history)
{
    if (history_position(history)->over)
        return ENDING_RULES;
    if (history->rules->game->house_draws && history_occurrences(history) >= REPETITIONS_TO_DRAW)
        return ENDING_REPETITION;
    return history_moves_left(history) <= 0 ? ENDING_LENGTH : ENDING_NONE;
}

void history_moves(const History *history, MoveList *list)
{
    list->count = 0;
    if (history_ending(history) == ENDING_NONE)
        legal_moves(history->rules, history_position(history), list);
}

bool history_begins_turn(const History *history, int index)
{
    const Moment *moments = history->moments;
    return index == 0 || history->rules->seat_count == 1 ||
           moments[index].position.seat != moments[index - 1].position.seat;
}

bool history_begins_round(const History *history, int index)
{
    const Moment *moments = history->moments;
    return index == 0 || history->rules->seat_count == 1 ||
           moments[index].position.seat < moments[index - 1].position.seat;
}

int history_rounds(const History *history, int length)
{
    int rounds = 0;
    for (int i = 0; i < length; i++)
        rounds += history_begins_round(history, i);
    return rounds;
}

bool is_in_mid_turn(const History *history)
{
    return history_ending(history) == ENDING_NONE && !history_begins_turn(history, history->length);
}

bool must_end_turn(const History *history)
{
    if (!is_in_mid_turn(history))
        return false;
    MoveList legal;
    history_moves(history, &legal);
    return legal.count == 1 && legal.moves[0] == PASS;
}

Move history_previous_move(const History *history)
{
    for (int i = history->length - 1; i >= 0; i--)
        if (history->moments[i].position.mover == history_position(history)->mover)
            return history->moments[i].move;
    return NO_MOVE;
}
