/* A line that names a game, and then lines typed at its prompt. Random moves stand in for the
 * computers, so no program is ever started. */
#include "fuzz/fuzz.h"

#include "base/words.h"
#include "play/completion.h"
#include "play/orders.h"

static void press_tab(const History *history, const char *line)
{
    const char *space = strrchr(line, ' ');
    const char *word = space ? space + 1 : line;
    char *before = format_string("%.*s", (int)(word - line), line);
    Completions completions = complete_word(history, true, before, word);
    completions_free(&completions);
    free(before);
}

static void obey(Bout *bout, const char *line, bool is_confirmed)
{
    const char *argument = NULL;
    const Order *order = order_of(line, &argument);
    if (order && order->takes == TAKES_FILE)
        return;
    uint64_t before = position_key(bout->record.rules, bout_position(bout));
    Reply reply = obey_line(bout, line, is_confirmed);
    if (reply.kind == REPLY_REFUSED)
        REQUIRE(*reply.text && position_key(bout->record.rules, bout_position(bout)) == before);
    bout_stop_thinking(bout);
    free(reply.text);
}

void fuzz(char *text, Random *random)
{
    /* Without a home nothing is saved. */
    unsetenv("HOME");
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_STATE_HOME");
    Record record;
    if (!take_start(&text, &record))
        return;
    Settings settings = settings_usual();
    Bout bout;
    bout_begin(&bout, &record, SEATS_CHOSEN, &settings, random_next(random));
    while (*text) {
        const char *line = next_line(&text);
        press_tab(&bout.record.history, line);
        obey(&bout, line, random_below(random, 2));
        if (bout_turn(&bout) == TURN_COMPUTER)
            bout_play(&bout, any_move(&bout.record.history, random));
    }
    check_record(&bout.record);
    bout_end(&bout);
}
