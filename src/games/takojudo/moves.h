/* The Mechanics, for whichever Squares the including file has defined. */
#pragma once

#include "games/takojudo/squares.h"

typedef struct {
    Squares corner[2]; /* the lower left square of the head */
    Squares head[2];
    Squares tentacles[2];
    Squares empty;
} Layout;

static inline void lay_out(const Mat *mat, const Board *board, Layout *layout)
{
    *layout = (Layout){.empty = whole_board(mat)};
    for (Seat seat = 0; seat < 2; seat++) {
        const Octopus *octopus = &board->octopus[seat];
        Squares tentacles = {0};
        for (int i = 0; i < octopus->tentacle_count; i++)
            add_square(mat, &tentacles, octopus->tentacles[i]);
        add_square(mat, &layout->corner[seat], octopus->head);
        layout->tentacles[seat] = tentacles;
        layout->head[seat] = under_heads(layout->corner[seat]);
        layout->empty = without(layout->empty, either(layout->head[seat], tentacles));
    }
}

static inline Squares view_of(const Mat *mat, const Layout *layout, Seat seat)
{
    return slides(mat, layout->head[seat], layout->empty).seen;
}

/* A tentacle obeys only while nothing stands between it and its head. */
static inline Squares in_sight(const Mat *mat, const Layout *layout, Seat seat)
{
    return both(view_of(mat, layout, seat), layout->tentacles[seat]);
}

/* The other places where the head would fit. */
static inline Squares open_to_head(const Layout *layout, Seat seat)
{
    return without(head_room(either(layout->empty, layout->head[seat])), layout->corner[seat]);
}

static inline int count_moves(const Mat *mat, const Layout *layout, Seat seat, Squares obeying)
{
    return slides(mat, obeying, layout->empty).moves +
           slides(mat, layout->corner[seat], open_to_head(layout, seat)).moves;
}

static inline int list_moves(const Mat *mat, const Position *position, const Layout *layout,
                             Move *moves)
{
    const Octopus *octopus = &board_of(position)->octopus[position->seat];
    Squares obeying = in_sight(mat, layout, position->seat);
    Move *next = moves;
    for (int i = 0; i < octopus->tentacle_count; i++)
        if (has_square(mat, &obeying, octopus->tentacles[i]))
            next = list_slides(mat, octopus->tentacles[i], &layout->empty, next);
    Squares open = open_to_head(layout, position->seat);
    return (int)(list_slides(mat, octopus->head, &open, next) - moves);
}

static inline bool has_lost(const Mat *mat, const Layout *layout, Seat seat)
{
    /* Nearly always, a tentacle touches its head and has room to move. */
    Squares touching = both(around(layout->head[seat]), layout->tentacles[seat]);
    if (!is_empty(both(around(touching), layout->empty)))
        return false;
    Squares obeying = in_sight(mat, layout, seat);
    return (mat->ends_by_sight && is_empty(obeying)) ||
           count_moves(mat, layout, seat, obeying) == 0;
}

/* The seat now to move is judged first, so a player can also lose by their own move. */
static void judge(const Mat *mat, Position *position)
{
    Layout layout;
    lay_out(mat, board_of(position), &layout);
    Seat seat = position->seat;
    if (has_lost(mat, &layout, seat))
        end_game(position, seat_set(other_seat(seat)));
    else if (has_lost(mat, &layout, other_seat(seat)))
        end_game(position, seat_set(seat));
}

HOT static int generate(const Rules *rules, const Position *position, Move *moves)
{
    Layout layout;
    lay_out(mat_of(rules), board_of(position), &layout);
    return list_moves(mat_of(rules), position, &layout, moves);
}

HOT static int count(const Rules *rules, const Position *position)
{
    const Mat *mat = mat_of(rules);
    Layout layout;
    lay_out(mat, board_of(position), &layout);
    return count_moves(mat, &layout, position->seat, in_sight(mat, &layout, position->seat));
}

HOT static void apply(const Rules *rules, const Position *position, Move move, Position *after)
{
    const Mat *mat = mat_of(rules);
    Seat seat = position->seat;
    Board *board = (Board *)after->state;
    *board = *board_of(position);
    Octopus *octopus = &board->octopus[seat];
    int16_t from = (int16_t)move_from(move);
    int16_t to = (int16_t)move_to(move);
    if (from == octopus->head) {
        toggle_head(mat, board, seat);
        octopus->head = to;
        toggle_head(mat, board, seat);
    } else {
        for (int i = 0; i < TENTACLES; i++)
            octopus->tentacles[i] = octopus->tentacles[i] == from ? to : octopus->tentacles[i];
        toggle_square(board, from, seat, false);
        toggle_square(board, to, seat, false);
    }
    give_turn(after, other_seat(seat));
    judge(mat, after);
}

static uint64_t key(const Rules *rules, const Position *position)
{
    (void)rules;
    return position->seat ? ~board_of(position)->key : board_of(position)->key;
}

static const Mechanics MECHANICS = {
    .generate = generate, .count = count, .apply = apply, .key = key, .allows = takojudo_allows};
