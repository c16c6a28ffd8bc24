#include "learn/wish.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/names.h"
#include "base/text.h"
#include "base/typed.h"
#include "record/narration.h"
#include "session/command_word.h"

static const struct {
    const char *name;
    const char *in_study; /* NULL where it does not apply */
    const char *in_review;
} WISHES[WISH_NONE] = {
    [WISH_HINT] = {"hint", N_("points out the piece to move, and then the move."), NULL},
    [WISH_ANSWER] = {"answer", N_("plays the answer for you to see."), NULL},
    [WISH_AGAIN] = {"again", N_("starts this one again."), NULL},
    [WISH_LIST] = {"list", N_("lists them all."), N_("lists the turning points.")},
    [WISH_NEXT] = {"next", N_("goes on to the next."), N_("looks one move on.")},
    [WISH_BACK] = {"back", N_("goes to the one before."), N_("looks one move back.")},
    [WISH_GOTO] = {"goto", N_("goes to number N."), N_("looks at the position after N moves.")},
    [WISH_MISTAKE] = {"mistake", NULL, N_("goes to the next turning point.")},
    [WISH_TRY] = {"try", NULL, N_("plays the better move, and lets you go on from there.")},
    [WISH_BOARD] = {"board", N_("draws the board again."), N_("draws the board again.")},
    [WISH_DESCRIBE] = {"describe", N_("lists every piece in words."),
                       N_("lists every piece in words.")},
    [WISH_RULES] = {"rules", N_("shows the rules of this game."),
                    N_("shows the rules of this game.")},
    [WISH_HELP] = {"help", N_("shows this help."), N_("shows this help.")},
    [WISH_MENU] = {"menu", N_("goes back to where you were."), N_("goes back to where you were.")},
    [WISH_QUIT] = {"quit", N_("leaves Oddboard."), N_("leaves Oddboard.")},
};

static const char *help_for(Wish wish, Venue venue)
{
    return venue == IN_REVIEW ? WISHES[wish].in_review : WISHES[wish].in_study;
}

Wish wish_of(const char *line, int *number)
{
    char *plain = tidy(line);
    const char *argument = NULL;
    CommandWord word = command_word(plain, &argument);
    Wish wish = 0;
    while (wish < WISH_NONE && !same_name(word.text, WISHES[wish].name))
        wish++;
    int64_t read = 0;
    *number = read_number(argument, 0, INT32_MAX, &read, NULL) ? (int)read : -1;
    free(plain);
    return wish;
}

void suggest_wish(Problem *problem, const char *line, Venue venue)
{
    const char *names[WISH_NONE];
    int count = 0;
    for (Wish wish = 0; wish < WISH_NONE; wish++)
        if (help_for(wish, venue))
            names[count++] = WISHES[wish].name;
    suggest_command(problem, line, names, count);
}

Problem refusal_in_review(const char *line)
{
    Problem problem;
    problem_set(&problem, _("To make moves of your own, type \"try\"."));
    suggest_wish(&problem, line, IN_REVIEW);
    return problem;
}

static char *help_page(Venue venue)
{
    Text text = {0};
    text_addf(
        &text, "# %s\n\n%s\n\n## %s\n\n", _("Help"),
        venue == IN_STUDY
            ? _("Make your move just as in a game. A wrong move is explained and taken back, and "
                "you may try as often as you like.")
            : _("The graph shows one side's chances over the game: the higher, the better. A move "
                "that gave much away is marked `?!`, `?` or `??`, the worst last. A score of 100 "
                "is a small lead, and 1000 is all but a win."),
        _("Commands"));
    for (Wish wish = 0; wish < WISH_NONE; wish++)
        if (help_for(wish, venue))
            text_addf(&text, "- `%s%s` %s\n", WISHES[wish].name, wish == WISH_GOTO ? " N" : "",
                      _(help_for(wish, venue)));
    return text_release(&text);
}

char *page_wished(Wish wish, Venue venue, const History *history)
{
    if (wish == WISH_DESCRIBE)
        return description_page(history);
    return wish == WISH_HELP ? help_page(venue) : NULL;
}
