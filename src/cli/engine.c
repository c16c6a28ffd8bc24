#include "cli/command.h"

#include <locale.h>

#include "base/i18n.h"
#include "ugi/server.h"

static Status serve(const Arguments *arguments, Problem *problem)
{
    const Game *game = NULL;
    Options options;
    if (!read_game(arguments, &game, &options, problem))
        return STATUS_WRONG_CALL;
    EngineSettings settings = engine_settings_usual(game, &options);

    const char *level = arguments->text[FLAG_LEVEL];
    Player player = level_player(TOP_LEVEL);
    if (level && (!player_read(level, &player, NULL) || player.kind != PLAYER_LEVEL)) {
        problem_set(problem, _("There is no level \"%.40s\"; levels go from 1 to 8"), level);
        return STATUS_WRONG_CALL;
    }
    settings.numbers[SPIN_LEVEL] = player.level;
    if (has_flag(arguments, FLAG_THREADS))
        settings.numbers[SPIN_THREADS] = arguments->number[FLAG_THREADS];
    if (has_flag(arguments, FLAG_SEED))
        settings.numbers[SPIN_SEED] = arguments->number[FLAG_SEED] & INT32_MAX;

    /* From here on, a program reads the messages. */
    setlocale(LC_MESSAGES, "C");
    ugi_serve(&settings);
    return STATUS_SUCCESS;
}

const Command engine_command = {
    .name = "engine",
    .operands = "GAME",
    .summary = N_("Speak the Universal Game Interface on standard input and output."),
    .flags = WITH(FLAG_OPTION) | WITH(FLAG_LEVEL) | WITH(FLAG_THREADS) | WITH(FLAG_SEED),
    .most_words = 1,
    .run = serve,
};
