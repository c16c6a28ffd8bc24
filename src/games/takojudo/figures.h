/* Every octopus has a head and tentacles of its own shape: blunt for one side, pointed for the
 * other. A tentacle out of sight is hollow. */
#pragma once

#include "model/figure.h"

enum { OCTOPUS_FIGURES = 4 };

/* By seat. */
extern const Figure HEAD_FIGURES[OCTOPUS_FIGURES];
extern const Figure TENTACLE_FIGURES[OCTOPUS_FIGURES];
extern const Figure LIMP_FIGURES[OCTOPUS_FIGURES];
