/* What the overlay points out. */
#pragma once

#include "model/overlay.h"

extern const Topic ploy_topics[];
void ploy_find_cues(const Rules *rules, const Position *position, Overlay *overlay);
