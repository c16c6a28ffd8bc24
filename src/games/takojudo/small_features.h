/* What the network sees of the smallest board: each head and tentacle, once by its square, and once
 * by its place beside the viewer's head. The board is flipped to keep that head to the lower left.
 * small.c includes this, for its sets of squares. */
#pragma once

#include "games/takojudo/moves.h"
#include "games/takojudo/strategy.h"

typedef enum { PIECE_HEAD, PIECE_IN_SIGHT, PIECE_CUT_OFF, PIECE_ROLES } PieceRole;

enum { SIDE = SMALLEST_SIZE, LAST = SIDE - 1 };

/* A flipped head's lower left square is on one of the first four files and ranks. */
enum { MOST_BEHIND = SIDE / 2 - 1, PLACES_ACROSS = MOST_BEHIND + SIDE };

enum { BY_SQUARE = 0, BY_PLACE = SIDE * SIDE, SPOTS = BY_PLACE + PLACES_ACROSS * PLACES_ACROSS };
enum { SPOT_FEATURES = VIEWERS * PIECE_ROLES };

typedef struct {
    Squares of[VIEWERS][PIECE_ROLES];
} Pieces;

static inline Pieces pieces_in(const Rules *rules, const Position *position)
{
    Layout layout;
    lay_out(tako_rules(rules), board_of(position), &layout);
    Pieces pieces;
    for (Seat seat = 0; seat < VIEWERS; seat++) {
        Squares obeying = in_sight(tako_rules(rules), &layout, seat);
        pieces.of[seat][PIECE_HEAD] = layout.corner[seat];
        pieces.of[seat][PIECE_IN_SIGHT] = obeying;
        pieces.of[seat][PIECE_CUT_OFF] = without(layout.tentacles[seat], obeying);
    }
    return pieces;
}

/* Adds the features of those `pieces` that are not among the `others`. */
static inline void add_pieces(const Pieces *pieces, const Pieces *others, Seat viewer,
                              FeatureList *list)
{
    Cell head = lowest_bit(pieces->of[viewer][PIECE_HEAD]);
    bool flips_files = head % SIDE > MOST_BEHIND;
    bool flips_ranks = head / SIDE > MOST_BEHIND;
    int head_file = flips_files ? LAST - 1 - head % SIDE : head % SIDE;
    int head_rank = flips_ranks ? LAST - 1 - head / SIDE : head / SIDE;
    int origin = BY_PLACE + (MOST_BEHIND - head_rank) * PLACES_ACROSS + MOST_BEHIND - head_file;
#pragma GCC unroll 6
    for (int sort = 0; sort < SPOT_FEATURES; sort++) {
        Seat owner = viewer ^ sort / PIECE_ROLES;
        PieceRole kind = sort % PIECE_ROLES;
        int edge = kind == PIECE_HEAD ? LAST - 1 : LAST;
        FOR_EACH_BIT (cell, without(pieces->of[owner][kind], others->of[owner][kind])) {
            int file = flips_files ? edge - cell % SIDE : cell % SIDE;
            int rank = flips_ranks ? edge - cell / SIDE : cell / SIDE;
            add_feature(list, (BY_SQUARE + rank * SIDE + file) * SPOT_FEATURES + sort);
            add_feature(list, (origin + rank * PLACES_ACROSS + file) * SPOT_FEATURES + sort);
        }
    }
}

HOT static void list_features(const Rules *rules, const Position *position, Seat viewer,
                              FeatureList *list)
{
    Pieces pieces = pieces_in(rules, position);
    add_pieces(&pieces, &(Pieces){0}, viewer, list);
}

HOT static unsigned change_features(const Rules *rules, const Position *before, Move move,
                                    const Position *after, Seat first,
                                    FeatureChange changes[VIEWERS])
{
    (void)first;
    SeatSet anew = moves_head(before, move) ? seat_set(before->seat) : 0;
    Pieces old = pieces_in(rules, before);
    Pieces new = pieces_in(rules, after);
    FOR_EACH_BIT (viewer, (seat_set(VIEWERS) - 1) & ~anew) {
        add_pieces(&old, &new, viewer, &changes[viewer].lost);
        add_pieces(&new, &old, viewer, &changes[viewer].gained);
    }
    return anew;
}

/* The flips have used up the other mirrors, so this one stands on the diagonal. */
static int mirror_feature(const Rules *rules, int feature)
{
    (void)rules;
    int spot = feature / SPOT_FEATURES;
    int first = spot < BY_PLACE ? BY_SQUARE : BY_PLACE;
    int across = spot < BY_PLACE ? SIDE : PLACES_ACROSS;
    int image = first + (spot - first) % across * across + (spot - first) / across;
    return feature + (image - spot) * SPOT_FEATURES;
}

const Features takojudo_small_features = {.nnue = "takojudo.bin",
                                          .count = SPOTS * SPOT_FEATURES,
                                          .views = VIEWERS,
                                          .elo = 130,
                                          .list = list_features,
                                          .change = change_features,
                                          .mirror = mirror_feature};
