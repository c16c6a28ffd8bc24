#include "cli/command.h"

#include "base/i18n.h"
#include "cli/front.h"
#include "play/openers.h"

static Status resume(const Arguments *arguments, Problem *problem)
{
    Settings settings = read_settings(arguments);
    Bout bout;
    if (!bout_resume(&bout, NULL, &settings, problem))
        return STATUS_REFUSED;
    bout.random.state = chosen_seed(arguments);
    run_front_end(arguments, &settings, &bout, NULL);
    return STATUS_SUCCESS;
}

const Command resume_command = {
    .name = "resume",
    .operands = "",
    .summary = N_("Go on with the latest unfinished game."),
    .flags = WITH(FLAG_PLAIN) | WITH(FLAG_SEED),
    .run = resume,
};
