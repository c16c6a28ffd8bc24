#include "games/chinesecheckers/figures.h"

// clang-format off
static const Sprite TRIANGLE[] = {
    {"▗▟@▙▖\n"
     "▝▜█▛▘",
     " /@\\ \n"
     " \\_/ "},
    {"▲", "@"},
    {0},
};

static const Sprite CIRCLE[] = {
    {"▗▟@▙▖\n"
     "▝▜█▛▘",
     " /@\\ \n"
     " \\_/ "},
    {"●", "@"},
    {0},
};

static const Sprite SQUARE[] = {
    {"▗▟@▙▖\n"
     "▝▜█▛▘",
     " /@\\ \n"
     " \\_/ "},
    {"■", "@"},
    {0},
};

static const Sprite WEDGE[] = {
    {"▗▟@▙▖\n"
     "▝▜█▛▘",
     " /@\\ \n"
     " \\_/ "},
    {"▼", "@"},
    {0},
};

static const Sprite DIAMOND[] = {
    {"▗▟@▙▖\n"
     "▝▜█▛▘",
     " /@\\ \n"
     " \\_/ "},
    {"◆", "@"},
    {0},
};

static const Sprite CROSS[] = {
    {"▗▟@▙▖\n"
     "▝▜█▛▘",
     " /@\\ \n"
     " \\_/ "},
    {"✚", "@"},
    {0},
};

const Figure MARBLE_FIGURES[] = {TRIANGLE, CIRCLE, SQUARE, WEDGE, DIAMOND, CROSS};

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
