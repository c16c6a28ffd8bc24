#include "session/openers.h"

#include <string.h>

#include "record/format.h"

void session_begin_chosen(Session *session, const Game *game, Settings *settings)
{
    settings->last_game = game_index(game);
    const Choices *choices = &settings->choices[settings->last_game];
    Record record;
    record_start(&record, game, &choices->options, NULL, NULL);
    memcpy(record.seats, choices->seats, sizeof record.seats);
    record_set_clocks(&record, choices->time_control);
    record_add_date(&record);
    session_begin(session, &record, SEATS_CHOSEN, settings, random_fresh_seed());
    settings_keep(settings,
                  bit(SETTING_GAME) | bit(SETTING_OPTIONS) | bit(SETTING_SEATS) |
                      bit(SETTING_CLOCK),
                  &session->warning);
}

bool session_resume(Session *session, const char *path, Settings *settings, Problem *problem)
{
    Record record;
    Autosave autosave;
    Problem warning = {0};
    if (path ? !autosave_claim(path, &autosave, &record, &warning)
             : !autosave_claim_latest(&autosave, &record, &warning))
        return refuse(problem, "%s", warning.text);
    session_begin(session, &record, SEATS_FROM_FILE, settings, random_fresh_seed());
    session->autosave = autosave;
    session->warning = warning;
    return true;
}

bool session_replay(Session *session, const char *path, Settings *settings, Problem *problem)
{
    Record record;
    if (!record_load(path, &record, problem))
        return false;
    session_begin(session, &record, SEATS_FROM_FILE, settings, random_fresh_seed());
    session_pause(session);
    session_browse(session, 0);
    return true;
}
