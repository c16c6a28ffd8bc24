/* A line that names a game, and then a position. */
#include "fuzz/fuzz.h"

void fuzz(char *text, Random *random)
{
    Options options;
    const Game *game = take_game(&text, &options);
    if (!game)
        return;
    Record record;
    Problem problem = {0};
    if (!record_start(&record, game, &options, text, &problem)) {
        check_refusal(&problem);
        return;
    }
    play_on(&record, random);
    record_free(&record);
}
