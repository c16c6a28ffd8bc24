#include "cli/subcommand.h"

#include "base/i18n.h"
#include "cli/front.h"
#include "session/openers.h"

static Status replay(const Arguments *arguments, Problem *problem)
{
    if (arguments->word_count == 0) {
        problem_set(problem, _("Name the file to load"));
        return STATUS_WRONG_CALL;
    }
    Settings settings = read_settings(arguments);
    Session session;
    if (!session_replay(&session, arguments->words[0], &settings, problem))
        return STATUS_REFUSED;
    run_front_end(arguments, &settings, &session, NULL);
    return STATUS_SUCCESS;
}

const Subcommand replay_command = {
    .name = "replay",
    .operands = "FILE",
    .summary = N_("Step through a record, and play on from any point."),
    .flags = WITH(FLAG_PLAIN),
    .most_words = 1,
    .run = replay,
};
