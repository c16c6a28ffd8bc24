#include "games/chinesecheckers/cues.h"

#include "base/i18n.h"
#include "games/chinesecheckers/chinesecheckers.h"

enum { LONGEST_CHAIN };

const Topic chinesecheckers_topics[] = {
    [LONGEST_CHAIN] =
        {N_("Longest chains"), '#', TONE_CHANCE, NULL, NULL,
         N_("Each marble's longest chain, and its hops. The cursor singles one out.")},
    {0},
};

/* Empty if the marble cannot hop. Of chains equally long, the one that ends nearest the goal. */
static Route longest_chain(const Rules *rules, const Position *position, const MoveList *legal,
                           Cell marble)
{
    const ChineseCheckersRules *checkers = checkers_rules(rules);
    const uint8_t *distance = checkers->distance[position->seat];
    Route longest = {0};
    for (const Move *move = legal->moves; move < legal->moves + legal->count; move++) {
        if (move_from(*move) != marble || set_has(&checkers->adjacent[marble], move_to(*move)))
            continue;
        Route chain = move_motion(rules, position, *move).piece;
        if (chain.length > longest.length ||
            (chain.length == longest.length &&
             distance[move_to(*move)] < distance[longest.cells[longest.length - 1]]))
            longest = chain;
    }
    return longest;
}

/* Only for the side to move: everyone's chains at once are a tangle. */
void chinesecheckers_find_cues(const Rules *rules, const Position *position, Overlay *overlay)
{
    MoveList legal;
    legal_moves(rules, position, &legal);
    FOR_EACH_MEMBER (marble, board_of(position)->marbles[position->seat]) {
        Route chain = longest_chain(rules, position, &legal, marble);
        if (chain.length > 0)
            add_cue(overlay, LONGEST_CHAIN, position->seat, marble)->route = chain;
    }
}
