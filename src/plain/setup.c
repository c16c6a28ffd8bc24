/* A game's options and seats, one question each. */
#include "plain/plain.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "learn/summary.h"
#include "model/view.h"

/* Asks until the answer is empty, which keeps what is shown, or will do. */
static void ask_options(Console *console, const Game *game, Options *options)
{
    for (const OptionSpec *spec = game->options; spec->name && !console->has_ended;) {
        Text prompt = {0};
        text_addf(&prompt, "%s:", _(spec->label));
        for (const Choice *choice = spec->choices; choice->value; choice++)
            text_addf(&prompt, " %s", choice->value);
        text_addf(&prompt, " [%s]> ", spec->choices[options->chosen[spec - game->options]].value);
        char *answer = console_read(console, text_string(&prompt));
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
        text_addf(&prompt, _("%s: human, auto, or a level from 1 to 8"), seat_name(rules, seat));
        text_add(&prompt, " [");
        player_write(&seats[seat], &prompt);
        text_add(&prompt, "]> ");
        char *answer = console_read(console, text_string(&prompt));
        Problem problem;
        if (!answer || !*answer || player_read(answer, &seats[seat], &problem))
            seat++;
        else
            complain(problem.text);
        free(answer);
        text_free(&prompt);
    }
}

bool plain_set_up(FrontEnd *front_end, const Game *game)
{
    Console *console = (Console *)front_end;
    Choices *choices = &console->settings->choices[game_index(game)];
    ask_options(console, game, &choices->options);
    Rules *rules = rules_new(game, &choices->options);
    Text suggestion = {0};
    write_suggestion(suitable_level(&console->progress, game, console->settings->names[0]),
                     &suggestion);
    if (rules->seat_count > 1)
        say("%s", text_string(&suggestion));
    text_free(&suggestion);
    ask_seats(console, rules, choices->seats);
    rules_free(rules);
    return !console->has_ended;
}
