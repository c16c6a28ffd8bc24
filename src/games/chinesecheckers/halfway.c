/* Alone on the star, a route is as good backwards and upside down. So the boards that a beam
 * reaches from the start are, turned over, as near the goal, and another beam has only to meet one.
 * The shortest routes pass through a ladder that is the same both ways up (Bell, 2009), which the
 * pace would never build. */
#include "games/chinesecheckers/routes.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "games/chinesecheckers/pace.h"

enum {
    HALF_ROUTE = 13,
    HALF_WIDTH = 1 << 12,
    SLOTS = 1 << 17,
    STEP_COST = 2,
    SYMMETRY_GAIN = 3 /* for each marble whose image is a marble too */
};

_Static_assert(SLOTS > 2 * HALF_ROUTE * HALF_WIDTH, "the table stays half empty");

typedef struct {
    Landmarks landmarks;
    const ChineseCheckersRules *checkers;
    uint8_t image[HOLES];
    PaceTable table;
    uint64_t keys[SLOTS];
    uint8_t moves_left[SLOTS]; /* 0 in an empty slot */
} Halves;

static size_t slot_for(const Halves *halves, uint64_t key)
{
    size_t slot = key % SLOTS;
    while (halves->moves_left[slot] && halves->keys[slot] != key)
        slot = (slot + 1) % SLOTS;
    return slot;
}

static void note(Landmarks *landmarks, const Board *board, int moves)
{
    Halves *halves = (Halves *)landmarks;
    uint64_t key = 0;
    FOR_EACH_MEMBER (hole, board->marbles[0])
        key ^= marble_key(halves->image[hole], 0);
    size_t slot = slot_for(halves, key);
    halves->keys[slot] = key;
    if (!halves->moves_left[slot])
        halves->moves_left[slot] = (uint8_t)moves;
}

static bool is_within(const Landmarks *landmarks, uint64_t key, int moves)
{
    const Halves *halves = (const Halves *)landmarks;
    int known = halves->moves_left[slot_for(halves, key)];
    return known && known <= moves;
}

static void set_table(Halves *halves)
{
    const ChineseCheckersRules *checkers = halves->checkers;
    uint8_t turned[HOLES];
    for (Cell hole = 0; hole < HOLES; hole++)
        turned[checkers->upright[0][hole]] = (uint8_t)hole;
    for (Cell hole = 0; hole < HOLES; hole++) {
        Square upright = checkers->square[checkers->upright[0][hole]];
        Cell image = turned[checkers->hole_at[RANKS - 1 - upright.rank][upright.file]];
        halves->image[hole] = (uint8_t)image;
        int alone = STEP_COST * checkers->distance[0][hole] - (image == hole) * SYMMETRY_GAIN;
        halves->table.of[hole][image] = -2 * SYMMETRY_GAIN;
        halves->table.of[hole][hole] = (int16_t)alone;
    }
}

/* Each board that is known has a move to one that is nearer. */
static void complete(const Halves *halves, Board board, WayHome *route)
{
    const ChineseCheckersRules *checkers = halves->checkers;
    for (int i = 0; i < route->length; i++)
        shift_marble(checkers, &board, 0, route->moves[i]);
    while (!has_finished(checkers, &board, 0)) {
        int left = halves->moves_left[slot_for(halves, board.key)];
        Move moves[MAX_MOVES];
        int count = list_moves(checkers, &board, 0, moves);
        const Move *move = moves;
        while (move < moves + count && !finishes(checkers, &board, 0, *move) &&
               !is_within(&halves->landmarks, key_after(&board, 0, *move), left - 1))
            move++;
        assert(move < moves + count);
        shift_marble(checkers, &board, 0, *move);
        route->moves[route->length++] = *move;
    }
}

WayHome chinesecheckers_meet_halfway(RouteRequest request)
{
    Halves *halves = allocate(1, sizeof *halves);
    halves->checkers = request.checkers;
    set_table(halves);
    request.width = HALF_WIDTH;
    request.landmarks = &halves->landmarks;

    RouteRequest outward = request;
    outward.board = board_of(&request.checkers->rules.start);
    outward.longest = HALF_ROUTE;
    halves->landmarks = (Landmarks){.note = note, .most_moves = HALF_ROUTE};
    chinesecheckers_beam(&outward, &halves->table);

    halves->landmarks = (Landmarks){.is_within = is_within, .most_moves = HALF_ROUTE + 1};
    WayHome best = {0};
    for (WayHome route; (route = chinesecheckers_beam(&request, &halves->table)).length;) {
        complete(halves, *request.board, &route);
        route.exhaustive = false;
        keep_route(route, &best, &request);
    }
    free(halves);
    return best;
}
