/* What the overlay points out. */
#pragma once

#include "model/overlay.h"

extern const Topic ttcc4_topics[];
void ttcc4_find_cues(const Rules *rules, const Position *position, Overlay *overlay);
