#include "games/chinesecheckers/chinesecheckers.h"

#include "base/i18n.h"

const Game chinesecheckers_game = {
    .id = "chinesecheckers",
    .title = "Chinese Checkers",
    .summary = N_("Race ten marbles across the star, in long chains of hops over friend and foe. "
                  "For one to six players."),
    .options =
        {
            [OPTION_PLAYERS] =
                {.name = "players",
                 .label = N_("Players"),
                 .choices = {{"1", N_("Solitaire: cross the star in as few moves as you can.")},
                             {.value = "2"},
                             {.value = "3"},
                             {.value = "4"},
                             {.value = "5"},
                             {.value = "6"}},
                 .usual = 1},
            [OPTION_REST] =
                {.name = "rest",
                 .label = N_("Resting"),
                 .choices =
                     {
                         [REST_OWN] =
                             {"own",
                              N_("A move may not end in a triangle other than your home or goal.")},
                         [REST_ANYWHERE] = {"anywhere", N_("A move may end in any empty hole.")},
                     }},
        },
    .house_draws = true,
    .prepare = chinesecheckers_prepare,
    .notation = &chinesecheckers_notation,
    .view = &chinesecheckers_view,
    .adviser = &chinesecheckers_adviser,
};
