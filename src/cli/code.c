#include "cli/subcommand.h"

#include <stdio.h>

#include "base/i18n.h"
#include "record/move_code.h"

static Status print_code(Record *record, const Arguments *arguments, Problem *problem)
{
    (void)arguments;
    (void)problem;
    Text text = {0};
    move_code_write(record, &text);
    puts(text_string(&text));
    text_free(&text);
    return STATUS_SUCCESS;
}

const Subcommand code_command = {
    .name = "code",
    .operands = "SETUP",
    .summary = N_("Print the game as one word, to send by chat or mail."),
    .flags = SETUP_FLAGS,
    .run_on = print_code,
};
