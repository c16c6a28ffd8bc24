/* The two octopuses differ in shape, and a tentacle out of sight shrinks. */
#pragma once

#include "model/view.h"

extern const Sprite ROUND_HEAD_FIGURE[];
extern const Sprite POINTED_HEAD_FIGURE[];
extern const Sprite SOLID_FIGURE[];
extern const Sprite RING_FIGURE[];
extern const Sprite LIMP_SOLID_FIGURE[];
extern const Sprite LIMP_RING_FIGURE[];
