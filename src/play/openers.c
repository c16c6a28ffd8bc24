#include "play/openers.h"

#include <string.h>

#include "play/record_format.h"

void bout_begin_chosen(Bout *bout, const Game *game, Settings *settings)
{
    settings->last_game = game_index(game);
    const Choices *choices = &settings->choices[settings->last_game];
    Record record;
    record_start(&record, game, &choices->options, NULL, NULL);
    memcpy(record.seats, choices->seats, sizeof record.seats);
    record_set_clocks(&record, choices->time_control);
    record_add_date(&record);
    bout_begin(bout, &record, SEATS_CHOSEN, settings, random_fresh_seed());
    settings_keep(settings,
                  bit(SETTING_GAME) | bit(SETTING_OPTIONS) | bit(SETTING_SEATS) |
                      bit(SETTING_CLOCK),
                  &bout->warning);
}

bool bout_resume(Bout *bout, const char *path, Settings *settings, Problem *problem)
{
    Record record;
    Autosave autosave;
    Problem warning = {0};
    if (path ? !autosave_claim(path, &autosave, &record, &warning)
             : !autosave_claim_latest(&autosave, &record, &warning))
        return refuse(problem, "%s", warning.text);
    bout_begin(bout, &record, SEATS_FROM_FILE, settings, random_fresh_seed());
    bout->autosave = autosave;
    bout->warning = warning;
    return true;
}

bool bout_replay(Bout *bout, const char *path, Settings *settings, Problem *problem)
{
    Record record;
    if (!record_load(path, &record, problem))
        return false;
    bout_begin(bout, &record, SEATS_FROM_FILE, settings, random_fresh_seed());
    bout_pause(bout);
    bout_browse(bout, 0);
    return true;
}
