/* The records of a match in a directory, from which it can go on. */
#pragma once

#include "match/match.h"

typedef struct {
    const char *directory;
    uint64_t terms; /* a hash of all that makes two matches comparable */
    int number;     /* among the matches on these terms in the directory, from 1 */
    int games_found;
} Archive;

/* Makes the directory. If the latest match there on the same terms lacks some of `match->games`,
 * `match` takes its seed and fills `match->results` from it. With `keeps_seed`, only matches with
 * that seed are looked at. */
bool archive_open(Archive *archive, const char *directory, Match *match, bool keeps_seed,
                  Problem *problem);

/* Tags the game and saves it under a free name. */
bool archive_add(const Archive *archive, const Match *match, int index, Record *record,
                 Problem *problem);
