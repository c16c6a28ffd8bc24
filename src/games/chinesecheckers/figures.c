#include "games/chinesecheckers/figures.h"

#include <stddef.h>

// clang-format off
#define MARBLE(small) {                                                                          \
    .shape = SHAPE(CIRCLE(ADD, 50, 50, 50)),                                                     \
    .least_lines = 2,                                                                            \
    .letter_y = 50,                                                                              \
    .sprites = SPRITES(                                                                          \
        {NULL, " .-. \n"                                                                         \
               "( @ )\n"                                                                         \
               " '-' "},                                                                         \
        {"(" small ")", "(@)"},                                                                  \
        {small, "@"}),                                                                           \
}

const Figure MARBLE_FIGURES[MAX_SEATS] = {
    MARBLE("●"), MARBLE("◉"), MARBLE("◆"), MARBLE("■"), MARBLE("▲"), MARBLE("★"),
};

const Figure HOLE_FIGURE = {
    .shape = SHAPE(CIRCLE(ADD, 50, 50, 10)),
    .least_lines = 6,
    .sprites = SPRITES({"\n•\n", NULL}, {"•\n", NULL}, {"·", "."}),
};
// clang-format on
