/* Any game's board as a vector picture, drawn from the same view as the screen. */
#pragma once

#include "record/record.h"
#include "store/settings.h"

/* Adds a whole SVG document that shows where `history`, a line of the record, ends, with its last
 * turn marked. It fails only if the theme cannot be read. */
bool write_svg(const Record *record, const History *history, bool is_flipped,
               const Settings *settings, Text *text, Problem *problem);
