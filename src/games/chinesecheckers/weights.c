/* Written by tools/fit_pace, for each kind of company. */
#include "games/chinesecheckers/pace.h"

// clang-format off
static const int ALONE[PACE_TERMS] = {
    [MARBLE] = -7812,
    [DISTANCE] = 778,
    [DISTANCE_SQUARED] = -27,
    [DRIFT] = 369,
    [DRIFT_SQUARED] = 356,
    [DRIFT_BY_DISTANCE] = -32,
    [NEAR_GOAL] = -252, 1292, -139, 1300, 491, 591,
    [NEAR_HOME] = 3726, 1834, 2117, 517, 475, -225,
    [ON_LATTICE] = -2197, -688, 436,
    [RANKS_APART] = -497,
    [RANKS_APART_SQUARED] = 235,
    [FILES_APART] = 325,
    [OUT_OF_TOUCH] = -1978,
    [BOTH_IN_GOAL] = -350,
    [SHARED_LATTICE] = 895, 653, -191,
    [SHARED_LATTICE_BY_DISTANCE] = 82,
    [OFFSET] = 2091, 2004, 1356, -358, -374, 857, -1694, -1607, -93, -713, 566, -1461, -720,
    [OFFSET_BY_DISTANCE] = -51, 29, 26, 122, 175, 75, 203, 253, 162, 105, -45, 101, 21,
};

static const int IN_A_DUEL[PACE_TERMS] = {
    [MARBLE] = -1074,
    [DISTANCE] = 814,
    [DISTANCE_SQUARED] = 31,
    [DRIFT] = 203,
    [DRIFT_SQUARED] = 66,
    [DRIFT_BY_DISTANCE] = -35,
    [NEAR_GOAL] = 37, -415, -372, -271, -232, 19,
    [NEAR_HOME] = -49, 183, -160, 97, 3, 121,
    [ON_LATTICE] = -17, 22, 181,
    [RANKS_APART] = -39,
    [RANKS_APART_SQUARED] = 3,
    [FILES_APART] = 52,
    [OUT_OF_TOUCH] = 70,
    [BOTH_IN_GOAL] = -62,
    [SHARED_LATTICE] = 213, 202, 170,
    [SHARED_LATTICE_BY_DISTANCE] = 4,
    [OFFSET] = 557, 947, -345, 81, 145, -236, -288, -108, 422, 267, 697, 414, 750,
    [OFFSET_BY_DISTANCE] = -77, -130, 111, -45, -45, 49, -14, -11, -48, -42, -52, -59, -68,
};

static const int IN_A_CROWD[PACE_TERMS] = {
    [MARBLE] = -442,
    [DISTANCE] = 1166,
    [DISTANCE_SQUARED] = -3,
    [DRIFT] = 379,
    [DRIFT_SQUARED] = 63,
    [DRIFT_BY_DISTANCE] = -3,
    [NEAR_GOAL] = -534, -827, -562, -300, 125, 698,
    [NEAR_HOME] = 100, 166, -319, -740, -509, 81,
    [ON_LATTICE] = -366, -747, 318,
    [RANKS_APART] = -141,
    [RANKS_APART_SQUARED] = 19,
    [FILES_APART] = -11,
    [OUT_OF_TOUCH] = -24,
    [BOTH_IN_GOAL] = -45,
    [SHARED_LATTICE] = 324, 462, 74,
    [SHARED_LATTICE_BY_DISTANCE] = -19,
    [OFFSET] = 4, 945, -666, 261, -380, -488, -569, -813, 65, 270, 521, -9, 348,
    [OFFSET_BY_DISTANCE] = -15, -120, 111, -54, 40, 87, 11, 70, -13, -17, -31, -8, -39,
};
// clang-format on

const int *chinesecheckers_pace_weights(int players)
{
    if (players == 1)
        return ALONE;
    return players == 2 ? IN_A_DUEL : IN_A_CROWD;
}
