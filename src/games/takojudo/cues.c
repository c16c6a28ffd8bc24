#include "games/takojudo/cues.h"

#include "base/i18n.h"
#include "games/takojudo/takojudo.h"

enum { OUT_OF_SIGHT, AT_RISK, IN_SIGHT };

const Topic takojudo_topics[] = {
    [OUT_OF_SIGHT] = {N_("Out of sight"), '\0', TONE_DANGER, N_("Cut off"), N_("Freed"), NULL},
    [AT_RISK] = {N_("One move from being cut off"), '!', TONE_WARNING, NULL, NULL,
                 N_("! one move from being cut off")},
    [IN_SIGHT] = {N_("Lines of sight"), '\0', TONE_PLAIN, NULL, NULL, N_("Dotted: lines of sight")},
    {0},
};

static void add_lines_of_sight(const TakoJudoRules *tako, const Board *board, Seat seat,
                               Cell tentacle, Overlay *overlay)
{
    for (Direction d = 0; d < DIRECTION_COUNT; d++) {
        Cell seen = takojudo_first_piece_from(tako, board, tentacle, d);
        if (head_covers(tako, board->octopus[seat].head, seen))
            add_cue(overlay, IN_SIGHT, seat, tentacle)->route = (Route){{tentacle, seen}, 2};
    }
}

/* Of the seat's tentacles, a bit for each that is out of sight. */
static uint64_t out_of_sight(const TakoJudoRules *tako, const Board *board, Seat seat)
{
    uint64_t tentacles = 0;
    for (int i = 0; i < board->octopus[seat].tentacle_count; i++)
        if (!takojudo_in_sight(tako, board, board->octopus[seat].tentacles[i], seat))
            tentacles |= bit(i);
    return tentacles;
}

/* The same after each move that a rival could make, all together. */
static uint64_t out_of_sight_after_a_move(const Rules *rules, const Position *position, Seat seat)
{
    uint64_t tentacles = 0;
    FOR_EACH_BIT (rival, rivals_of(rules, seat)) {
        Position turn = *position;
        give_turn(&turn, rival);
        MoveList legal;
        legal_moves(rules, &turn, &legal);
        for (int i = 0; i < legal.count; i++) {
            Position after = position_after(rules, &turn, legal.moves[i]);
            tentacles |= out_of_sight(tako_rules(rules), board_of(&after), seat);
        }
    }
    return tentacles;
}

void takojudo_find_cues(const Rules *rules, const Position *position, Overlay *overlay)
{
    const TakoJudoRules *tako = tako_rules(rules);
    const Board *board = board_of(position);
    for (Seat seat = 0; seat < rules->seat_count; seat++) {
        const Octopus *octopus = &board->octopus[seat];
        uint64_t lost = out_of_sight(tako, board, seat);
        FOR_EACH_BIT (i, lost)
            add_cue(overlay, OUT_OF_SIGHT, seat, octopus->tentacles[i]);
        FOR_EACH_BIT (i, out_of_sight_after_a_move(rules, position, seat) & ~lost)
            add_cue(overlay, AT_RISK, seat, octopus->tentacles[i]);
        for (int i = 0; i < octopus->tentacle_count; i++)
            add_lines_of_sight(tako, board, seat, octopus->tentacles[i], overlay);
    }
}
