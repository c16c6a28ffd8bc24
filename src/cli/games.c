#include "cli/subcommand.h"

#include <stdio.h>

#include "base/i18n.h"
#include "games/registry.h"

static Status list_games(const Arguments *arguments, Problem *problem)
{
    (void)arguments;
    (void)problem;
    for (int i = 0; i < game_count(); i++)
        printf("%s\t%s\n", game_at(i)->id, game_at(i)->title);
    return STATUS_SUCCESS;
}

const Subcommand games_command = {
    .name = "games",
    .operands = "",
    .summary = N_("List the games, each as its id and its title."),
    .run = list_games,
};
