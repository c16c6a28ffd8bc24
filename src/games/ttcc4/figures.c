#include "games/ttcc4/figures.h"

#include <stddef.h>

// clang-format off
const Figure PAWN_FIGURE = {
    .shape = SHAPE(
        CIRCLE(ADD, 50, 24, 19),
        POLYGON(ADD, {42, 40}, {58, 40}, {66, 74}, {82, 84}, {82, 96}, {18, 96}, {18, 84},
                {34, 74})),
    .least_lines = 3,
    .letter_y = 70,
    .sprites = SPRITES(
        {NULL, "  ( )  \n"
               "  )@(  \n"
               " /___\\ "},
        {NULL, " ( ) \n"
               " )@( \n"
               "/___\\"},
        {"  ●  \n"
         " ▟@▙ ",
         " o \n"
         "/@\\"},
        {"@", "@"}),
};

/* Two draughtsmen, one on the other. */
const Figure CHECKER_FIGURE = {
    .shape = SHAPE(
        ELLIPSE(ADD, 50, 68, 48, 22),
        ELLIPSE(CUT, 50, 54, 52, 22),
        ELLIPSE(ADD, 50, 40, 48, 26)),
    .least_lines = 3,
    .letter_y = 40,
    .sprites = SPRITES(
        {NULL, " _____ \n"
               "(__@__)\n"
               "(_____)"},
        {NULL, " ___ \n"
               "(_@_)\n"
               "(___)"},
        {"▐█@█▌\n"
         "▗▄▄▄▖",
         "(=@=)\n"
         "(===)"},
        {"@", "@"}),
};

const Figure CHUTE_FIGURE = {
    .shape = SHAPE(POLYGON(ADD, {26, 36}, {74, 36}, {50, 68})),
    .least_lines = 8,
    .sprites = SPRITES({"▼", "v"}),
};

const Figure HOME_FIGURE = {
    .shape = SHAPE(POLYGON(ADD, {50, 26}, {76, 50}, {67, 50}, {67, 70}, {33, 70}, {33, 50},
                           {24, 50})),
    .least_lines = 8,
    .sprites = SPRITES({"⌂", "^"}),
};
// clang-format on
