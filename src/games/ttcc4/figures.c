#include "games/ttcc4/figures.h"

// clang-format off
const Sprite PAWN_FIGURE[] = {
    {"  ▗▄▖  \n"
     "  ▜█▛  \n"
     "  ▗@▖  \n"
     " ▝▀▀▀▘ ",
     "  ( )  \n"
     "  )@(  \n"
     " /___\\ "},
    {" ▗█▖ \n"
     "  @  \n"
     " ▀▀▀ ",
     " ( ) \n"
     " )@( \n"
     "/___\\"},
    {"  ▆  \n"
     " ▟@▙ ",
     " o \n"
     "/@\\"},
    {"@", "@"},
    {0},
};

const Sprite CHECKER_FIGURE[] = {
    {"▗▖ ▄ ▗▖\n"
     "▐█▟█▙█▌\n"
     " ██@██ \n"
     " ▀▀▀▀▀ ",
     " \\VVV/ \n"
     " | @ | \n"
     " '---' "},
    {"▖ ▄ ▗\n"
     "▜█@█▛\n"
     "▝▀▀▀▘",
     "\\VVV/\n"
     "| @ |\n"
     "'---'"},
    {"▗ ▄ ▖\n"
     "▐█@█▌",
     "vVv\n"
     "[@]"},
    {"@", "@"},
    {0},
};

const Sprite CHUTE_FIGURE[] = {
    {"▼", "v"},
    {0},
};

const Sprite HOME_FIGURE[] = {
    {"⌂", "^"},
    {0},
};
// clang-format on
