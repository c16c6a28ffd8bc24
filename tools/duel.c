/* A match between players that `oddboard match` cannot seat: the textbook player, and levels with
 * their own limits, shortcuts or weights. */
#include <stdio.h>
#include <stdlib.h>

#include "arguments.h"
#include "base/memory.h"

static const char USAGE[] =
    "Usage: duel GAME[,OPTION=VALUE]... GAMES SEED PLAYER PLAYER\n"
    "Plays the first player against the second, who fills every other seat. For example:\n"
    "  duel ploy 100 1 8,time=100 textbook,depth=4\n"
    "  duel ploy 400 1 8,nodes=5000 8,nodes=5000,null_move=0";

int main(int argc, char **argv)
{
    if (argc != 6)
        quit("%s", USAGE);
    Rules *rules = rules_from(argv[1]);
    Variant *variants = allocate(2, sizeof *variants);
    variant_from(argv[4], rules, &variants[0]);
    variant_from(argv[5], rules, &variants[1]);

    History *start = history_new(rules, &rules->start);
    Match match = {.start = start,
                   .games = (int)number_from(argv[2], 1, 1000000),
                   .games_at_once = 1,
                   .opening = rules->seat_count > 1 ? USUAL_OPENING : 0,
                   .seed = number_from(argv[3], 0, INT64_MAX)};
    for (Seat seat = 0; seat < rules->seat_count; seat++)
        match.entrants[seat] = variants[!seat_in(rules->teams[0], seat)].entrant;
    Problem problem;
    if (!match_play(&match, &problem))
        quit("%s", problem.text);

    Text text = {0};
    tally_write(match.tally, match_is_rated(&match), &text);
    printf("moves %d\n%s", (int)(match.length / match.games), text_string(&text));
    text_free(&text);
    history_free(start);
    free(variants);
    rules_free(rules);
    return 0;
}
