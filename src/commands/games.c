/* Orders that store a game, or put another in its place. */
#include "commands/commands.h"

#include <stdlib.h>
#include <string.h>

#include "base/files.h"
#include "base/i18n.h"
#include "base/paths.h"
#include "model/notation.h"
#include "record/format.h"

/* A name with no extension gets ours, unless a file has just that name. */
static char *record_path(const char *typed)
{
    char *path = typed_path(typed);
    const char *slash = strrchr(path, '/');
    if (strchr(slash ? slash : path, '.') || file_exists(path))
        return path;
    char *extended = format_string("%s%s", path, RECORD_EXTENSION);
    free(path);
    return extended;
}

static Reply save_to(const Call *call, const char *path)
{
    Problem problem;
    if (file_exists(path) && !call->is_confirmed)
        return reply_with(REPLY_QUESTION, _("%s exists. Replace it?"), path);
    session_stop_clock(call->session);
    /* Looking back is not undoing. */
    Record whole = call->session->record;
    whole.history = history_copy(whole.history);
    if (call->session->is_browsing)
        history_seek(whole.history, history_recorded(whole.history));
    bool is_saved =
        (*call->argument || make_parents(path, &problem)) && record_save(&whole, path, &problem);
    history_free(whole.history);
    if (!is_saved)
        return reply_refused(&problem);
    return reply_with(REPLY_DONE, _("Saved as %s"), path);
}

Reply obey_save(const Call *call)
{
    char *path = *call->argument ? record_path(call->argument)
                                 : saves_new_path(STORE_SAVED, call->session->record.rules->game);
    if (!path)
        return reply_with(REPLY_REFUSED, _("There is no home directory, so name a file"));
    Reply reply = save_to(call, path);
    free(path);
    return reply;
}

Reply obey_load(const Call *call)
{
    if (!*call->argument)
        return reply_with(REPLY_REFUSED, _("Name the file to load"));
    char *path = record_path(call->argument);
    Problem problem;
    Record record;
    bool loaded = record_load(path, &record, &problem);
    Reply reply =
        loaded ? reply_with(REPLY_NEW_GAME, _("Loaded %s"), path) : reply_refused(&problem);
    if (loaded)
        session_replace(call->session, &record, SEATS_FROM_FILE);
    free(path);
    return reply;
}

/* Starts the same game again. Each player moves on by `shift` seats. */
static Reply start_again(Session *session, const char *options_typed, const char *position,
                         int shift)
{
    const Record *old = &session->record;
    const Game *game = old->rules->game;
    Options options = old->rules->options;
    memset(options.given, 0, sizeof options.given);
    Problem problem;
    Record record;
    if (!options_read(game->options, options_typed, &options, &problem) ||
        !record_start(&record, game, &options, position, &problem))
        return reply_refused(&problem);

    int count = old->rules->seat_count;
    for (Seat seat = 0; seat < count; seat++)
        record.seats[(seat + shift) % count] = old->seats[seat];
    record_set_clocks(&record, old->time_control);
    record_add_date(&record);
    session_replace(session, &record, session->awaiting_consent ? SEATS_FROM_FILE : SEATS_CHOSEN);
    if (position)
        session_keep(session);
    return reply_plain(REPLY_NEW_GAME);
}

Reply obey_position(const Call *call)
{
    if (*call->argument)
        return start_again(call->session, "", call->argument, 0);
    char *text = position_text(call->session->record.rules, session_position(call->session));
    return (Reply){REPLY_DONE, text};
}

Reply obey_new(const Call *call)
{
    return start_again(call->session, call->argument, NULL, 0);
}

Reply obey_rematch(const Call *call)
{
    return start_again(call->session, "", NULL, 1);
}
