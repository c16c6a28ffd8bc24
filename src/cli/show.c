#include "cli/subcommand.h"

#include <stdio.h>

#include "base/i18n.h"
#include "draw/printer.h"
#include "draw/svg.h"

/* The picture is UTF-8, whatever the locale. */
static Status show_picture(const Record *record, const Settings *settings, Problem *problem)
{
    Text picture = {0};
    bool is_drawn = write_svg(record, record->history, false, settings, &picture, problem);
    fputs(text_string(&picture), stdout);
    text_free(&picture);
    return is_drawn ? STATUS_SUCCESS : STATUS_REFUSED;
}

static Status show_board(Record *record, const Arguments *arguments, Problem *problem)
{
    Settings settings = read_settings(arguments);
    if (has_flag(arguments, FLAG_SVG))
        return show_picture(record, &settings, problem);
    Printer printer = printer_for_output(&settings);
    print_board(&printer, record->history, false);
    return STATUS_SUCCESS;
}

const Subcommand show_command = {
    .name = "show",
    .operands = "SETUP",
    .summary = N_("Print the board."),
    .flags = SETUP_FLAGS | WITH(FLAG_SVG),
    .run_on = show_board,
};
