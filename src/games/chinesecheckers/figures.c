#include "games/chinesecheckers/figures.h"

// clang-format off
#define MARBLE(shape) \
    (const Sprite[]){ \
        {"▗▟@▙▖\n"    \
         "▝▜█▛▘",     \
         " /@\\ \n"   \
         " \\_/ "},   \
        {shape, "@"}, \
        {0},          \
    }

const Figure MARBLE_FIGURES[] = {MARBLE("▲"), MARBLE("●"), MARBLE("■"),
                                 MARBLE("▼"), MARBLE("◆"), MARBLE("✚")};

const Sprite HOLE_FIGURE[] = {
    {"▗▄▖\n"
     "▝▀▘",
     NULL},
    {"·", "."},
    {0},
};

const Sprite CORNER_HOLE_FIGURE[] = {
    {"╭─╮\n"
     "╰─╯",
     NULL},
    {"○", "o"},
    {0},
};
// clang-format on
