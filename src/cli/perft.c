#include "cli/subcommand.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/i18n.h"

enum { DEEPEST_PERFT = 32 };

static Status count_sequences(Record *record, const Arguments *arguments, Problem *problem)
{
    int depth = (int)arguments->number[FLAG_DEPTH];
    if (depth > DEEPEST_PERFT) {
        problem_set(problem, _("The depth of perft is at most %d"), DEEPEST_PERFT);
        return STATUS_WRONG_CALL;
    }
    printf("%" PRIu64 "\n", perft(record->rules, history_position(record->history), depth));
    return STATUS_SUCCESS;
}

const Subcommand perft_command = {
    .name = "perft",
    .operands = "SETUP --depth N",
    .summary = N_("Count the move sequences of a given length."),
    .flags = SETUP_FLAGS | WITH(FLAG_DEPTH),
    .required = WITH(FLAG_DEPTH),
    .run_on = count_sequences,
};
