/* What the terminal can show, as far as the environment and the settings tell. */
#pragma once

#include "draw/canvas.h"
#include "store/settings.h"

TermCaps term_caps_for(const Settings *settings, bool has_colour);

/* False under NO_COLOR. */
bool wants_colour(void);

/* A guess for printed lines, which have no terminfo to go by: 0, 8 or 256. */
int colours_of_output(void);
