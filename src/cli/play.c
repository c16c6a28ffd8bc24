#include "cli/subcommand.h"

#include "base/i18n.h"
#include "cli/front.h"

static bool take_choices(Record *record, const Arguments *arguments, Problem *problem)
{
    const char *seats = arguments->text[FLAG_SEATS];
    if (seats && !players_read(seats, record->rules->seat_count, record->seats, problem))
        return refuse_at(problem, "--seats");
    if (!has_flag(arguments, FLAG_CLOCK))
        return true;
    TimeControl time_control;
    if (!time_control_read(arguments->text[FLAG_CLOCK], &time_control, problem))
        return refuse_at(problem, "--clock");
    record_set_clocks(record, time_control);
    return true;
}

static Status play(Record *record, const Arguments *arguments, Problem *problem)
{
    if (!take_choices(record, arguments, problem))
        return STATUS_WRONG_CALL;
    bool is_loaded = has_flag(arguments, FLAG_FILE);
    if (!is_loaded)
        record_add_date(record);
    Settings settings = read_settings(arguments);
    Session session;
    session_begin(&session, record,
                  is_loaded && !has_flag(arguments, FLAG_SEATS) ? SEATS_FROM_FILE : SEATS_CHOSEN,
                  &settings, chosen_seed(arguments));
    if (!is_loaded &&
        (history_length(session.record.history) > 0 || has_flag(arguments, FLAG_POSITION)))
        session_keep(&session);
    run_front_end(arguments, &settings, &session, NULL);
    return STATUS_SUCCESS;
}

const Subcommand play_command = {
    .name = "play",
    .operands = "SETUP",
    .summary = N_("Play a game: by default as seat 1, against level 3."),
    .flags = SETUP_FLAGS | WITH(FLAG_SEATS) | WITH(FLAG_CLOCK) | WITH(FLAG_PLAIN) | WITH(FLAG_SEED),
    .run_on = play,
};
