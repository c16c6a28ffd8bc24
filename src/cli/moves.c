#include "cli/subcommand.h"

#include <stdio.h>

#include "base/i18n.h"
#include "model/notation.h"

static Status list_moves(Record *record, const Arguments *arguments, Problem *problem)
{
    (void)arguments;
    (void)problem;
    if (record_is_over(record))
        return STATUS_SUCCESS;
    const Position *position = history_position(record->history);
    MoveList legal;
    legal_moves(record->rules, position, &legal);
    sort_moves(record->rules, position, &legal);
    for (int i = 0; i < legal.count; i++)
        puts(move_name(record->rules, position, legal.moves[i], MOVE_CANONICAL).text);
    return STATUS_SUCCESS;
}

const Subcommand moves_command = {
    .name = "moves",
    .operands = "SETUP",
    .summary = N_("List the legal moves."),
    .flags = SETUP_FLAGS,
    .run_on = list_moves,
};
