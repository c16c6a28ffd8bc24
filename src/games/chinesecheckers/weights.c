/* Written by tools/fit_pace, for each kind of company, and for the variants that need their own. */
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

static const int FIFTEEN_ALONE[PACE_TERMS] = {
    [MARBLE] = -7040,
    [DISTANCE] = 1149,
    [DISTANCE_SQUARED] = -8,
    [DRIFT] = 236,
    [DRIFT_SQUARED] = 41,
    [DRIFT_BY_DISTANCE] = -41,
    [NEAR_GOAL] = -1674, -1371, -1619, -1234, -1024, -509,
    [NEAR_HOME] = -79, 118, 268, 221, -20, -106,
    [ON_LATTICE] = 524, 76, 1046,
    [RANKS_APART] = 6,
    [RANKS_APART_SQUARED] = 22,
    [FILES_APART] = 103,
    [OUT_OF_TOUCH] = -210,
    [BOTH_IN_GOAL] = -62,
    [SHARED_LATTICE] = -137, 75, -217,
    [SHARED_LATTICE_BY_DISTANCE] = 21,
    [OFFSET] = 1289, 1576, 710, 501, 220, 560, -8, -7, 627, 252, 761, -63, 36,
    [OFFSET_BY_DISTANCE] = -96, -120, 19, -43, 7, -2, 1, 13, -29, -18, -52, -7, 4,
};

static const int FIFTEEN_IN_A_DUEL[PACE_TERMS] = {
    [MARBLE] = -4943,
    [DISTANCE] = 966,
    [DISTANCE_SQUARED] = 12,
    [DRIFT] = 371,
    [DRIFT_SQUARED] = 86,
    [DRIFT_BY_DISTANCE] = -66,
    [NEAR_GOAL] = -1184, -854, -820, -587, -649, -501,
    [NEAR_HOME] = 319, 702, 702, -14, -42, -213,
    [ON_LATTICE] = -291, 130, -246,
    [RANKS_APART] = 62,
    [RANKS_APART_SQUARED] = 10,
    [FILES_APART] = 37,
    [OUT_OF_TOUCH] = -192,
    [BOTH_IN_GOAL] = -29,
    [SHARED_LATTICE] = -114, -177, 22,
    [SHARED_LATTICE_BY_DISTANCE] = 29,
    [OFFSET] = 723, 1151, -97, 256, 602, 515, 375, -289, 651, 205, 1063, 93, 159,
    [OFFSET_BY_DISTANCE] = -36, -102, 91, -26, -54, -29, -49, 22, -68, -26, -110, -18, -16,
};

static const int LONG_HOPS_IN_A_CROWD[PACE_TERMS] = {
    [MARBLE] = -960,
    [DISTANCE] = 892,
    [DISTANCE_SQUARED] = -1,
    [DRIFT] = 366,
    [DRIFT_SQUARED] = 40,
    [DRIFT_BY_DISTANCE] = -54,
    [NEAR_GOAL] = -66, -136, 114, -102, 528, 500,
    [NEAR_HOME] = 346, 60, -1388, -825, -257, -284,
    [ON_LATTICE] = -619, -46, 107,
    [RANKS_APART] = -19,
    [RANKS_APART_SQUARED] = 9,
    [FILES_APART] = 5,
    [OUT_OF_TOUCH] = -87,
    [BOTH_IN_GOAL] = 12,
    [SHARED_LATTICE] = 567, 437, 488,
    [SHARED_LATTICE_BY_DISTANCE] = -23,
    [OFFSET] = -26, 516, -590, 118, 179, -433, -75, -736, 334, 206, -362, 160, 143,
    [OFFSET_BY_DISTANCE] = -5, -85, 86, -25, -50, 25, -28, 67, -49, -40, 24, -39, -29,
};
// clang-format on

const int *chinesecheckers_pace_weights(const ChineseCheckersRules *checkers, int players)
{
    if (checkers->marbles == MOST_MARBLES)
        return players == 1 ? FIFTEEN_ALONE : FIFTEEN_IN_A_DUEL;
    if (players == 1)
        return ALONE;
    if (players == 2)
        return IN_A_DUEL;
    return checkers->long_hops ? LONG_HOPS_IN_A_CROWD : IN_A_CROWD;
}
