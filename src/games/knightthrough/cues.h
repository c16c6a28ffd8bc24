/* What the overlay points out. */
#pragma once

#include "model/overlay.h"

extern const Topic knightthrough_topics[];
void knightthrough_find_cues(const Rules *rules, const Position *position, Overlay *overlay);
