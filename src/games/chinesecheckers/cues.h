/* What the overlay points out. */
#pragma once

#include "model/overlay.h"

extern const Topic chinesecheckers_topics[];
void chinesecheckers_find_cues(const Rules *rules, const Position *position, Overlay *overlay);
