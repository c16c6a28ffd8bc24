#include "support/support.h"

#include "games/ttcc4/patterns.h"
#include "model/notation.h"
#include "players/policy.h"

static bool can_win_at_once(const Rules *rules, const Position *position)
{
    MoveList legal;
    legal_moves(rules, position, &legal);
    for (int i = 0; i < legal.count; i++)
        if (position_after(rules, position, legal.moves[i]).winners)
            return true;
    return false;
}

static bool is_safe(const Rules *rules, const Position *position, Move move)
{
    Position after = position_after(rules, position, move);
    return !can_win_at_once(rules, &after);
}

/* Returns whether the mover could win at once. */
static bool check_position(const Rules *rules, const Position *position, uint64_t seed)
{
    bool wins = can_win_at_once(rules, position);
    assert_int_equal(threats_of(rules, board_of(position), position->seat) != 0, wins);
    for (int level = 2; level <= POLICY_LEVELS && wins; level++)
        assert_int_equal(
            position_after(rules, position, policy_move(rules, position, level, seed)).winners,
            seat_set(position->seat));
    MoveList legal;
    legal_moves(rules, position, &legal);
    bool can_be_safe = false;
    for (int i = 0; i < legal.count; i++)
        can_be_safe |= is_safe(rules, position, legal.moves[i]);
    assert_int_equal(is_safe(rules, position, policy_move(rules, position, 3, seed)), can_be_safe);
    return wins;
}

TEST(threats_are_seen_taken_and_parried)
{
    Random random = {3};
    int wins = 0;
    for (int game = 0; game < 60; game++) {
        Record record = set_up("ttcc4", "", NULL, "");
        for (; !record_is_over(&record);
             history_play(record.history, random_move(&record, &random)))
            wins += check_position(record.rules, history_position(record.history), game);
        record_free(&record);
    }
    assert_true(wins > 30);
}

static void assert_level_2_plays(const char *moves, const char *expected)
{
    Record record = set_up("ttcc4", "", NULL, moves);
    const Position *position = history_position(record.history);
    for (uint64_t seed = 0; seed < 8; seed++)
        assert_string_equal(move_name(record.rules, position,
                                      policy_move(record.rules, position, 2, seed), MOVE_CANONICAL)
                                .text,
                            expected);
    record_free(&record);
}

TEST(level_2_captures_or_else_goes_farthest_towards_the_middle)
{
    assert_level_2_plays("", "a3-c4");
    assert_level_2_plays("a3-c2 g5-e6 pass e6-d4", "c2-d4");
}

RUN_TESTS(cmocka_unit_test(threats_are_seen_taken_and_parried),
          cmocka_unit_test(level_2_captures_or_else_goes_farthest_towards_the_middle))
