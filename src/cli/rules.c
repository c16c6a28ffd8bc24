#include "cli/subcommand.h"

#include "base/i18n.h"
#include "draw/printer.h"

static Status show_rules(const Arguments *arguments, Problem *problem)
{
    const Game *game = NULL;
    Options options;
    if (!read_game(arguments, &game, &options, problem))
        return STATUS_WRONG_CALL;
    Settings settings = read_settings(arguments);
    Printer printer = printer_for_output(&settings);
    return print_rules(&printer, game, problem) ? STATUS_SUCCESS : STATUS_REFUSED;
}

const Subcommand rules_command = {
    .name = "rules",
    .operands = "GAME",
    .summary = N_("Print the rules of a game."),
    .most_words = 1,
    .run = show_rules,
};
