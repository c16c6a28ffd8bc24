#include "model/figures.h"

#include <stddef.h>

// clang-format off
const Figure DISK_FIGURE = {
    .shape = SHAPE(CIRCLE(ADD, 50, 50, 50)),
    .least_lines = 2,
    .letter_y = 50,
    .sprites = SPRITES(
        {NULL, " .---. \n"
               "(  @  )\n"
               " '---' "},
        {NULL, " .-. \n"
               "( @ )\n"
               " '-' "},
        {NULL, "(@)"},
        {"@", "@"}),
};

const Figure KNIGHT_FIGURE = {
    .shape = SHAPE(
        POLYGON(ADD, {18, 94}, {22, 80}, {36, 64}, {44, 48}, {32, 50}, {18, 61}, {6, 55}, {4, 45},
                {24, 22}, {36, 14}, {38, 2}, {50, 12}, {66, 16}, {80, 30}, {88, 52}, {90, 94}),
        CIRCLE(CUT, 36, 30, 4)),
    .least_lines = 3,
    .letter_y = 72,
    .sprites = SPRITES(
        {NULL, "  /\\_  \n"
               " <_  \\ \n"
               "  /@_| "},
        {NULL, " /\\_ \n"
               "<_ | \n"
               " /@| "},
        {"▄▆▖\n"
         "▗@▙",
         "<^\\\n"
         "/@|"},
        {"@", "@"}),
};

const Figure DOT_FIGURE = {
    .shape = SHAPE(CIRCLE(ADD, 50, 50, 5)),
    .least_lines = 8,
    .sprites = SPRITES({"·", "."}),
};

const Figure STAR_FIGURE = {
    .shape = SHAPE(POLYGON(ADD, {50, 22}, {58, 42}, {78, 50}, {58, 58}, {50, 78}, {42, 58},
                           {22, 50}, {42, 42})),
    .least_lines = 8,
    .sprites = SPRITES({"✦", "*"}),
};
// clang-format on
