#include "model/history.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

struct History {
    const Rules *rules;
    Ply *plies; /* `length` + 1 of them, and those that were undone */
    int length;
    int recorded;
    int capacity;
};

static void record_position(History *history, const Position *position)
{
    if (history->length == history->capacity) {
        history->capacity = 2 * history->capacity + 16;
        history->plies = reallocate(history->plies, history->capacity, sizeof(Ply));
    }
    history->plies[history->length] =
        (Ply){*position, position_key(history->rules, position), NO_MOVE};
    history->recorded = history->length;
}

History *history_new(const Rules *rules, const Position *start)
{
    History *history = allocate(1, sizeof *history);
    history->rules = rules;
    record_position(history, start);
    return history;
}

void history_free(History *history)
{
    if (history)
        free(history->plies);
    free(history);
}

History *history_copy_for(const History *history, const Rules *rules)
{
    History *copy = allocate(1, sizeof *copy);
    *copy = *history;
    copy->rules = rules;
    copy->capacity = history->recorded + 1;
    copy->plies = allocate(copy->capacity, sizeof(Ply));
    memcpy(copy->plies, history->plies, copy->capacity * sizeof(Ply));
    return copy;
}

History *history_copy(const History *history)
{
    return history_copy_for(history, history->rules);
}

const Rules *history_rules(const History *history)
{
    return history->rules;
}

int history_length(const History *history)
{
    return history->length;
}

int history_recorded(const History *history)
{
    return history->recorded;
}

const Ply *history_ply(const History *history, int index)
{
    return &history->plies[index];
}

const Position *history_position(const History *history)
{
    return &history->plies[history->length].position;
}

void history_play(History *history, Move move)
{
    Ply *now = &history->plies[history->length++];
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
        occurrences += history->plies[i].key == history->plies[history->length].key;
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
    const Ply *plies = history->plies;
    return index == 0 || history->rules->seat_count == 1 ||
           plies[index].position.seat != plies[index - 1].position.seat;
}

bool history_begins_round(const History *history, int index)
{
    const Ply *plies = history->plies;
    return index == 0 || history->rules->seat_count == 1 ||
           plies[index].position.seat < plies[index - 1].position.seat;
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
        if (history->plies[i].position.mover == history_position(history)->mover)
            return history->plies[i].move;
    return NO_MOVE;
}

void history_forget_undone(History *history)
{
    history->recorded = history->length;
    history->plies[history->length].move = NO_MOVE;
}
