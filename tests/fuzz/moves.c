/* A line that names a game, and then a move on each line. A random move follows a refused one. */
#include "fuzz/fuzz.h"

#include "base/words.h"

static bool is_generated(const History *history, const Ply *ply)
{
    MoveList legal;
    legal_moves(history_rules(history), &ply->position, &legal);
    for (int i = 0; i < legal.count; i++)
        if (legal.moves[i] == ply->move)
            return true;
    return false;
}

void fuzz(char *text, Random *random)
{
    Record record;
    if (!take_start(&text, &record))
        return;
    const History *history = record.history;
    while (*text && !record_is_over(&record)) {
        Problem problem = {0};
        if (record_play_typed(&record, next_line(&text), &problem)) {
            REQUIRE(is_generated(history, history_ply(history, history_length(history) - 1)));
        } else {
            check_refusal(&problem);
            record_play(&record, any_move(history, random));
        }
    }
    play_on(&record, random);
    record_free(&record);
}
