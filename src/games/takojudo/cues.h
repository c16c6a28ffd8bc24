/* What the overlay points out. */
#pragma once

#include "model/overlay.h"

extern const Topic takojudo_topics[];
void takojudo_find_cues(const Rules *rules, const Position *position, Overlay *overlay);
