/* A line that names a game, and then lines typed at its prompt. Random moves stand in for the
 * computers, so no program is ever started. Files are saved in a folder that is emptied after
 * each input, and a name that could lead out of it is skipped. */
#include "fuzz/fuzz.h"

#include <dirent.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/words.h"
#include "commands/commands.h"
#include "commands/completion.h"
#include "record/format.h"

static const char FOLDER[] = "saved-by-orders";

/* Waiting for the disk would take most of the time. */
int fsync(int fd)
{
    (void)fd;
    return 0;
}

static void press_tab(const History *history, const char *line)
{
    const char *space = strrchr(line, ' ');
    const char *word = space ? space + 1 : line;
    char *before = format_string("%.*s", (int)(word - line), line);
    Completions completions = complete_word(history, true, before, word);
    completions_free(&completions);
    free(before);
}

static void obey(Session *session, const char *line, bool is_confirmed)
{
    const char *argument = NULL;
    const Order *order = order_of(line, &argument);
    if (order && order->takes == TAKES_FILE && strchr(argument, '/'))
        return;
    uint64_t before = position_key(session->record.rules, session_position(session));
    Reply reply = obey_line(session, line, is_confirmed);
    if (reply.kind == REPLY_REFUSED)
        REQUIRE(*reply.text &&
                position_key(session->record.rules, session_position(session)) == before);
    session_stop_thinking(session);
    free(reply.text);
}

static void check_and_remove_files(void)
{
    DIR *folder = opendir(".");
    REQUIRE(folder);
    for (const struct dirent *entry; (entry = readdir(folder));) {
        Record record;
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0)
            continue;
        REQUIRE(record_load(entry->d_name, &record, NULL) && unlink(entry->d_name) == 0);
        record_free(&record);
    }
    closedir(folder);
}

void fuzz(char *text, Random *random)
{
    leave_home();
    Record record;
    if (!take_start(&text, &record))
        return;
    mkdir(FOLDER, 0700);
    REQUIRE(chdir(FOLDER) == 0);
    Settings settings = settings_usual();
    Session session;
    session_begin(&session, &record, SEATS_CHOSEN, &settings, random_next(random));
    while (*text) {
        const char *line = next_line(&text);
        press_tab(session.record.history, line);
        obey(&session, line, random_below(random, 2));
        if (session_turn(&session) == TURN_COMPUTER)
            session_play(&session, any_move(session.record.history, random));
    }
    check_record(&session.record);
    session_end(&session);
    check_and_remove_files();
    REQUIRE(chdir("..") == 0);
}
