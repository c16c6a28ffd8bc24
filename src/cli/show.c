#include "cli/subcommand.h"

#include "base/i18n.h"
#include "draw/printer.h"

static Status show_board(Record *record, const Arguments *arguments, Problem *problem)
{
    (void)problem;
    Settings settings = read_settings(arguments);
    Printer printer = printer_for_output(&settings);
    print_board(&printer, record->history, false);
    return STATUS_SUCCESS;
}

const Subcommand show_command = {
    .name = "show",
    .operands = "SETUP",
    .summary = N_("Print the board."),
    .flags = SETUP_FLAGS,
    .run_on = show_board,
};
