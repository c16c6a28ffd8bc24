#include "games/chinesecheckers/features.h"

static void list_features(const Rules *rules, const Position *position, Seat viewer,
                          FeatureList *list)
{
    list_marbles(checkers_rules(rules), board_of(position), viewer, list);
}

static unsigned change(const Rules *rules, const Position *before, Move move, const Position *after,
                       Seat first, FeatureChange changes[VIEWERS])
{
    (void)after, (void)first;
    const ChineseCheckersRules *checkers = checkers_rules(rules);
    for (Seat viewer = 0; viewer < VIEWERS; viewer++) {
        int table = table_of(checkers, viewer, before->seat);
        add_feature(&changes[viewer].lost, table + checkers->upright[viewer][move_from(move)]);
        add_feature(&changes[viewer].gained, table + checkers->upright[viewer][move_to(move)]);
    }
    return 0;
}

static int mirror(const Rules *rules, int feature)
{
    const ChineseCheckersRules *checkers = checkers_rules(rules);
    Square square = checkers->square[feature % HOLES];
    return wrap_int(-feature / HOLES, rules->seat_count == VIEWERS ? VIEWERS : TEAMS) * HOLES +
           checkers->hole_at[square.rank][FILES - 1 - square.file];
}

#define OF_TWO                                                                                     \
    .count = VIEWERS * HOLES, .views = VIEWERS, .list = list_features, .change = change,           \
    .mirror = mirror

/* These correct an army's outlook; see quick_moves.h. */
#define OF_A_CROWD                                                                                 \
    .count = TEAMS * HOLES, .views = 1, .is_for_every_level = true, .list = list_features,         \
    .mirror = mirror

static const Features DUEL = {"chinesecheckers.bin", .elo = 840, OF_TWO};
static const Features DUEL_ANYWHERE = {"chinesecheckers.bin", .elo = 560, OF_TWO};
static const Features LONG_DUEL = {"chinesecheckers-long.bin", .elo = 240, OF_TWO};
static const Features DUEL_OF_FIFTEEN = {"chinesecheckers-fifteen.bin", .elo = 440, OF_TWO};
static const Features CROWD = {"chinesecheckers-crowd.bin", OF_A_CROWD};
static const Features LONG_CROWD = {"chinesecheckers-crowd-long.bin", OF_A_CROWD};

const Features *chinesecheckers_features(const Options *options)
{
    int players = options->chosen[OPTION_PLAYERS] + 1;
    bool has_long_hops = options->chosen[OPTION_HOPS] == HOPS_LONG;
    if (players > 2)
        return has_long_hops ? &LONG_CROWD : &CROWD;
    if (players == 1)
        return NULL;
    if (options->chosen[OPTION_MARBLES] == FIFTEEN_MARBLES)
        return has_long_hops ? NULL : &DUEL_OF_FIFTEEN;
    if (has_long_hops)
        return &LONG_DUEL;
    return options->chosen[OPTION_REST] == REST_ANYWHERE ? &DUEL_ANYWHERE : &DUEL;
}
