#include "model/figures.h"

// clang-format off
const Sprite DISK_FIGURE[] = {
    {"  ▄▄▄  \n"
     "▗██@██▖\n"
     "▝█████▘\n"
     "  ▀▀▀  ",
     " .---. \n"
     "(  @  )\n"
     " '---' "},
    {" ▄▄▄ \n"
     "▐█@█▌\n"
     " ▀▀▀ ",
     " .-. \n"
     "( @ )\n"
     " '-' "},
    {"▗▆▆▆▖\n"
     "▝█@█▘",
     NULL},
    {"▟@▙\n"
     "▜█▛",
     "(@)"},
    {"@", "@"},
    {0},
};

const Sprite KNIGHT_FIGURE[] = {
    {"  ▄▙▙▖ \n"
     "▗█▙███ \n"
     "▝▀▗@██ \n"
     " ▝▀▀▀▀▘",
     "  /\\_  \n"
     " <_  \\ \n"
     "  /@_| "},
    {" ▄▟▄ \n"
     "▀▀██▌\n"
     "▗█@█▙",
     " /\\_ \n"
     "<_ | \n"
     " /@| "},
    {"▗▅▆▖ \n"
     " ▗@█▖",
     NULL},
    {"▅▆▖\n"
     "▗@▙",
     "<^\\\n"
     "/@|"},
    {"@", "@"},
    {0},
};

const Sprite DOT_FIGURE[] = {
    {"·", "."},
    {0},
};

const Sprite STAR_FIGURE[] = {
    {"✦", "*"},
    {0},
};
// clang-format on
