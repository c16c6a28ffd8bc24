#include "plain/plain.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/names.h"
#include "base/typed.h"
#include "games/registry.h"
#include "learn/summary.h"
#include "plain/learn/learn.h"
#include "session/command_word.h"
#include "session/openers.h"

static const char *const COMMANDS[] = {"rules",   "resume",   "continue", "learn",
                                       "puzzles", "progress", "help",     "quit"};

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
    if (!game) {
        suggest_command(&problem, typed, COMMANDS, COUNT_OF(COMMANDS));
        complain(problem.text);
    }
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
    Session session;
    session_begin_chosen(&session, game, console->settings);
    plain_play(console, &session);
    session_end(&session);
}

static void resume(Console *console)
{
    Session session;
    Problem problem;
    if (!session_resume(&session, NULL, console->settings, &problem)) {
        complain(problem.text);
        return;
    }
    plain_play(console, &session);
    session_end(&session);
}

static void study(Console *console, const char *typed, CourseKind kind)
{
    const Game *game = read_game(typed);
    if (game)
        plain_study(console, &(Bookmark){game, kind, -1});
}

static void show_rules(const Console *console, const char *typed)
{
    const Game *game = read_game(typed);
    Problem problem;
    if (game && !print_rules(&console->printer, game, &problem))
        complain(problem.text);
}

static void choose(Console *console, const char *line)
{
    const char *argument = NULL;
    CommandWord word = command_word(line, &argument);
    const Game *game = NULL;
    if (same_name(word.text, "quit"))
        console->has_ended = true;
    else if (same_name(word.text, "help") || same_name(word.text, "menu") || !*word.text)
        list_games();
    else if (same_name(word.text, "resume") || same_name(word.text, "continue"))
        resume(console);
    else if (same_name(word.text, "progress"))
        plain_progress(console);
    else if (same_name(word.text, "learn"))
        study(console, argument, COURSE_LESSONS);
    else if (same_name(word.text, "puzzles"))
        study(console, argument, COURSE_PUZZLES);
    else if (same_name(word.text, "rules"))
        show_rules(console, argument);
    else if ((game = read_game(line)))
        set_up(console, game);
}

void plain_menu(Console *console)
{
    list_games();
    for (char *line; (line = console_read(console, _("Menu> "), -1)); free(line))
        choose(console, line);
}
