#include "cli/subcommand.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "cli/front.h"
#include "commands/playing.h"
#include "session/openers.h"

static bool take_seats(Record *record, const char *typed, Problem *problem)
{
    Player seats[MAX_SEATS];
    if (!players_read(typed, record->rules->seat_count, seats, problem))
        return false;
    for (Seat seat = 0; seat < record->rules->seat_count; seat++)
        if (record->id)
            record_set_seat(record, seat, &seats[seat]);
        else
            record->seats[seat] = seats[seat];
    return true;
}

static bool take_names(Record *record, const char *typed, Problem *problem)
{
    for (Seat seat = 0; seat < record->rules->seat_count && *typed; seat++) {
        if (!record_is_human(record, seat))
            continue;
        size_t length = strcspn(typed, ",");
        char *name = copy_part(typed, length);
        bool is_valid = name_read(name, record->names[seat], problem);
        free(name);
        if (!is_valid)
            return false;
        typed += length + (typed[length] == ',');
    }
    return !*typed || refuse(problem, _("There are more names than humans"));
}

static bool take_choices(Record *record, const Arguments *arguments, Problem *problem)
{
    if (has_flag(arguments, FLAG_SEATS) &&
        !take_seats(record, arguments->text[FLAG_SEATS], problem))
        return refuse_at(problem, "--seats");
    if (has_flag(arguments, FLAG_NAMES) &&
        !take_names(record, arguments->text[FLAG_NAMES], problem))
        return refuse_at(problem, "--names");
    if (!has_flag(arguments, FLAG_CLOCK))
        return true;
    TimeControl time_controls[MAX_SEATS];
    if (!time_controls_read(arguments->text[FLAG_CLOCK], record->rules->seat_count, time_controls,
                            problem))
        return refuse_at(problem, "--clock");
    record_set_clocks(record, time_controls);
    return true;
}

static void begin(Session *session, Record *record, const Arguments *arguments, Settings *settings)
{
    bool is_loaded = has_flag(arguments, FLAG_FILE);
    if (!is_loaded)
        record_add_date(record);
    if (!record->id)
        offer_names(settings, record);
    record_note_import(record);
    record->is_helped |= is_loaded && arguments->word_count > 0;
    session_begin(session, record,
                  is_loaded && !has_flag(arguments, FLAG_SEATS) ? SEATS_FROM_FILE : SEATS_CHOSEN,
                  settings, chosen_seed(arguments));
    if (has_flag(arguments, FLAG_NAMES)) {
        remember_names(settings, &session->record);
        session_keep_settings(session, settings, name_settings());
    }
    if (!is_loaded &&
        (history_length(session->record.history) > 0 || has_flag(arguments, FLAG_POSITION)))
        session_keep(session);
}

typedef struct {
    Opening opening;
    Arguments arguments;
} ChosenGame;

static void open_chosen_game(Opening *opening, FrontEnd *front_end)
{
    Arguments *arguments = &((ChosenGame *)opening)->arguments;
    int index = 0;
    if (!choose_game_in_file(front_end, arguments->text[FLAG_FILE], &index))
        return;
    arguments->number[FLAG_INDEX] = index;
    Record record = {0};
    Problem problem;
    if (read_setup(arguments, &record, &problem) == STATUS_SUCCESS &&
        take_choices(&record, arguments, &problem)) {
        Session session;
        begin(&session, &record, arguments, front_end->settings);
        play_session(front_end, &session);
    } else {
        front_end->kind->complain(front_end, problem.text);
    }
    record_free(&record);
}

static Status play(const Arguments *arguments, Problem *problem)
{
    Record record = {0};
    Status status = read_setup(arguments, &record, problem);
    if (status == STATUS_SUCCESS && !take_choices(&record, arguments, problem))
        status = STATUS_WRONG_CALL;
    if (status == STATUS_SUCCESS) {
        Settings settings = read_settings(arguments);
        Session session;
        begin(&session, &record, arguments, &settings);
        run_session(arguments, &session);
    } else if (status == STATUS_REFUSED && has_flag(arguments, FLAG_FILE) &&
               offers_games(arguments, arguments->text[FLAG_FILE])) {
        Settings settings = read_settings(arguments);
        ChosenGame chosen = {{open_chosen_game}, *arguments};
        run_front_end(arguments, &settings, &chosen.opening);
        status = STATUS_SUCCESS;
    }
    record_free(&record);
    return status;
}

const Subcommand play_command = {
    .name = "play",
    .operands = "SETUP",
    .summary = N_("Play a game: by default as seat 1, against level 3."),
    .flags = SETUP_FLAGS | WITH(FLAG_SEATS) | WITH(FLAG_NAMES) | WITH(FLAG_CLOCK) |
             WITH(FLAG_PLAIN) | WITH(FLAG_SEED),
    .most_words = INT32_MAX,
    .run = play,
};
