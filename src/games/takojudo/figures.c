#include "games/takojudo/figures.h"

#include <stddef.h>

// clang-format off
/* Arms and eyes, for a dome that is given as parts. */
#define HEAD(small, ...) {                                                                       \
    .shape = SHAPE(                                                                              \
        __VA_ARGS__,                                                                             \
        POLYGON(ADD, {24, 52}, {36, 60}, {22, 78}, {10, 82}, {1, 74}, {2, 62}, {9, 71}, {16, 68}), \
        POLYGON(ADD, {76, 52}, {64, 60}, {78, 78}, {90, 82}, {99, 74}, {98, 62}, {91, 71},       \
                {84, 68}),                                                                       \
        POLYGON(ADD, {36, 58}, {48, 58}, {45, 84}, {38, 96}, {24, 96}, {24, 89}, {34, 85}),      \
        POLYGON(ADD, {64, 58}, {52, 58}, {55, 84}, {62, 96}, {76, 96}, {76, 89}, {66, 85}),      \
        ELLIPSE(CUT, 35, 43, 6, 7),                                                              \
        ELLIPSE(CUT, 65, 43, 6, 7)),                                                             \
    .least_lines = 4,                                                                            \
    .sprites = SPRITES(                                                                          \
        {NULL, " .-----. \n"                                                                     \
               "( o   o )\n"                                                                     \
               " \\  @  / \n"                                                                    \
               " //|||\\\\ "},                                                                   \
        {small, "/@@\\\n"                                                                        \
                "\\@@/"},                                                                        \
        {"▟@▙\n"                                                                                 \
         "▞▌▚", "@@@\n"                                                                          \
                "@@@"}),                                                                         \
}

const Figure HEAD_FIGURES[OCTOPUS_FIGURES] = {
    HEAD("▟@@▙\n▞▌▐▚", ELLIPSE(ADD, 50, 36, 36, 32)),
    HEAD("▟@@▙\n▚▌▐▞", ELLIPSE(ADD, 50, 44, 36, 24), POLYGON(ADD, {50, 1}, {80, 32}, {20, 32})),
    HEAD("█@@█\n▞▌▐▚", ELLIPSE(ADD, 50, 46, 35, 22),
         POLYGON(ADD, {22, 8}, {78, 8}, {85, 16}, {85, 46}, {15, 46}, {15, 16})),
    HEAD("▙@@▟\n▚▌▐▞", ELLIPSE(ADD, 50, 43, 36, 25), CIRCLE(ADD, 31, 21, 16),
         CIRCLE(ADD, 69, 21, 16)),
};

#define TENTACLE(part, lines, middle, bracketed, small) {                                        \
    .shape = SHAPE(part),                                                                        \
    .least_lines = (lines),                                                                      \
    .sprites = SPRITES({middle, bracketed}, {small, "@"}),                                       \
}

const Figure TENTACLE_FIGURES[OCTOPUS_FIGURES] = {
    TENTACLE(CIRCLE(ADD, 50, 50, 42), 2, NULL, "(@@)", "●"),
    TENTACLE(POLYGON(ADD, {44, 12}, {56, 12}, {96, 88}, {4, 88}), 3, " ▟▙ \n▝▀▀▘", "/@@\\", "▲"),
    TENTACLE(POLYGON(ADD, {13, 19}, {87, 19}, {87, 81}, {13, 81}), 3, "▐██▌\n▝▀▀▘", "[@@]", "■"),
    TENTACLE(POLYGON(ADD, {4, 12}, {96, 12}, {56, 88}, {44, 88}), 3, "▜██▛\n ▝▘ ", "\\@@/", "▼"),
};

#define LIMP(middle, small, letter, ...) {                                                       \
    .shape = SHAPE(__VA_ARGS__),                                                                 \
    .least_lines = 4,                                                                            \
    .sprites = SPRITES({middle, ".@."}, {small, letter}),                                        \
}

const Figure LIMP_FIGURES[OCTOPUS_FIGURES] = {
    LIMP("╭──╮\n╰──╯", "○", "x", CIRCLE(ADD, 50, 50, 42), CIRCLE(CUT, 50, 50, 28)),
    LIMP(" ╱╲ \n ▔▔ ", "△", "X", POLYGON(ADD, {44, 12}, {56, 12}, {96, 88}, {4, 88}),
         POLYGON(CUT, {50, 32}, {74, 76}, {26, 76})),
    LIMP("┌──┐\n└──┘", "□", "z", POLYGON(ADD, {13, 19}, {87, 19}, {87, 81}, {13, 81}),
         POLYGON(CUT, {26, 31}, {74, 31}, {74, 69}, {26, 69})),
    LIMP(" ▁▁ \n ╲╱ ", "▽", "Z", POLYGON(ADD, {4, 12}, {96, 12}, {56, 88}, {44, 88}),
         POLYGON(CUT, {26, 24}, {74, 24}, {50, 68})),
};
// clang-format on
