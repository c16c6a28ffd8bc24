/* What the colours look like, read from data/themes/. */
#pragma once

#include "base/problem.h"
#include "draw/canvas.h"

typedef struct {
    bool has_colour;
    uint8_t of_256[COLOUR_COUNT];
    uint8_t of_8[COLOUR_COUNT];
} Theme;

/* On failure `theme` is monochrome, which needs no file. */
bool theme_load(const char *name, Theme *theme, Problem *problem);

/* A style as a terminal can show it. */
typedef struct {
    int ink; /* the terminal's colour numbers; -1 for its own default */
    int ground;
    bool is_bold;
    bool is_dim;
    bool is_reversed;
    bool is_underlined;
} Look;

/* For a terminal with `colours` of them. With none, a strong ground becomes reverse video. */
Look theme_look(const Theme *theme, const Glyph *glyph, int colours);
