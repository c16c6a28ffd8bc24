#include "plain/plain.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/i18n.h"
#include "base/names.h"
#include "base/typed.h"
#include "games/registry.h"
#include "learn/summary.h"
#include "plain/learn/learn.h"
#include "play/openers.h"
#include "play/orders.h"

static void list_games(void)
{
    say("Oddboard");
    for (int i = 0; i < game_count(); i++)
        say("%d. %s. %s", i + 1, game_at(i)->title, _(game_at(i)->summary));
    say(_("Type a game's number or name to play it, or \"rules GAME\", \"resume\" or \"quit\"."));
    say(_("To learn one, type \"learn GAME\", \"puzzles GAME\" or \"progress\"."));
}

static const Game *read_game(const char *typed)
{
    Problem problem;
    int64_t number = 0;
    const Game *game = read_number(typed, 1, game_count(), &number, NULL)
                           ? game_at((int)number - 1)
                           : game_find(typed, &problem);
    if (!game)
        complain(problem.text);
    return game;
}

/* Asks until the answer is empty, which keeps what is shown, or will do. */
static void ask_options(Console *console, const Game *game, Options *options)
{
    for (const OptionSpec *spec = game->options; spec->name && !console->has_ended;) {
        Text prompt = {0};
        text_addf(&prompt, "%s:", _(spec->label));
        for (const Choice *choice = spec->choices; choice->value; choice++)
            text_addf(&prompt, " %s", choice->value);
        text_addf(&prompt, " [%s]> ", spec->choices[options->chosen[spec - game->options]].value);
        char *answer = console_read(console, text_string(&prompt), -1);
        char *pair = format_string("%s=%s", spec->name, answer ? answer : "");
        Problem problem;
        if (!answer || !*answer || options_read(game->options, pair, options, &problem))
            spec++;
        else
            complain(problem.text);
        free(pair);
        free(answer);
        text_free(&prompt);
    }
}

static void ask_seats(Console *console, const Rules *rules, Player *seats)
{
    for (Seat seat = 0; seat < rules->seat_count && !console->has_ended;) {
        Text prompt = {0};
        text_addf(&prompt, _("%s: human, or a level from 1 to 8"), seat_name(rules, seat));
        text_add(&prompt, " [");
        player_write(&seats[seat], &prompt);
        text_add(&prompt, "]> ");
        char *answer = console_read(console, text_string(&prompt), -1);
        Problem problem;
        if (!answer || !*answer || player_read(answer, &seats[seat], &problem))
            seat++;
        else
            complain(problem.text);
        free(answer);
        text_free(&prompt);
    }
}

static void set_up(Console *console, const Game *game)
{
    Choices *choices = &console->settings->choices[game_index(game)];
    ask_options(console, game, &choices->options);
    Rules *rules = rules_new(game, &choices->options);
    Text suggestion = {0};
    write_suggestion(progress_suggested_level(&console->progress, game), &suggestion);
    if (rules->seat_count > 1)
        say("%s", text_string(&suggestion));
    text_free(&suggestion);
    ask_seats(console, rules, choices->seats);
    rules_free(rules);
    if (console->has_ended)
        return;
    Bout bout;
    bout_begin_chosen(&bout, game, console->settings);
    plain_play(console, &bout);
    bout_end(&bout);
}

static void resume(Console *console)
{
    Bout bout;
    Problem problem;
    if (!bout_resume(&bout, NULL, console->settings, &problem)) {
        complain(problem.text);
        return;
    }
    plain_play(console, &bout);
    bout_end(&bout);
}

static void study(Console *console, const char *typed, CourseKind kind)
{
    const Game *game = read_game(typed);
    if (game)
        plain_study(console, &(Bookmark){game, kind, -1});
}

static void choose(Console *console, const char *line)
{
    const char *argument = NULL;
    const Order *order = order_of(line, &argument);
    ReplyKind request = order ? order->request : REPLY_DONE;
    Problem problem;
    if (request == REPLY_QUIT) {
        console->has_ended = true;
    } else if (request == REPLY_HELP || request == REPLY_MENU || !*line) {
        list_games();
    } else if (same_name(line, "resume") || same_name(line, "continue")) {
        resume(console);
    } else if (same_name(line, "progress")) {
        plain_progress(console);
    } else if (request == REPLY_LEARN || strncasecmp(line, "puzzles", strlen("puzzles")) == 0) {
        study(console, argument, request == REPLY_LEARN ? COURSE_LESSONS : COURSE_PUZZLES);
    } else {
        const Game *game = read_game(request == REPLY_RULES ? argument : line);
        if (game && request != REPLY_RULES)
            set_up(console, game);
        else if (game && !print_rules(&console->printer, game, &problem))
            complain(problem.text);
    }
}

void plain_menu(Console *console)
{
    list_games();
    for (char *line; (line = console_read(console, _("Menu> "), -1)); free(line))
        choose(console, line);
}
