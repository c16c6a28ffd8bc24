#include "support/support.h"

#include "games/knightthrough/knightthrough.h"
#include "model/notation.h"
#include "players/policy.h"

#define OTHER_BOARDS ",3/3/3/3/3/3/3/3,3/3/3/3/3/3/3/3 w - 9"

static void assert_plays(int level, const char *text, const char *choices)
{
    Record record = set_up("knightthrough", "", text, "");
    const Position *position = history_position(record.history);
    for (uint64_t seed = 0; seed < 8; seed++) {
        Move move = policy_move(record.rules, position, level, seed);
        assert_contains(choices, move_name(record.rules, position, move, MOVE_CANONICAL).text);
    }
    record_free(&record);
}

TEST(level_2_takes_a_win_a_capture_or_the_longest_advance)
{
    assert_plays(2, "3/3/N2/3/n2/2N/3/3" OTHER_BOARDS, "a:a6-b8");
    assert_plays(2, "3/3/3/3/n2/2N/3/3" OTHER_BOARDS, "a:c3-a4");
    assert_plays(2, "3/3/3/3/3/2N/3/3" OTHER_BOARDS, "a:c3-b5");
}

TEST(level_3_looks_at_the_reply)
{
    assert_plays(3, "3/3/N2/3/n2/2N/3/3" OTHER_BOARDS, "a:a6-b8");
    assert_plays(3, "3/n2/3/3/3/2N/3/3" OTHER_BOARDS, "a:c3-a4");
}

TEST(cover_is_where_the_knights_can_leap)
{
    Record record = set_up("knightthrough", "", NULL, "");
    for (Seat seat = 0; seat < 2; seat++)
        for (int square = 0; square < SQUARES; square++)
            assert_int_equal(squares_covered(1U << square, seat),
                             ((const KnightthroughRules *)record.rules)->leaps[seat][square]);
    record_free(&record);
}

RUN_TESTS(cmocka_unit_test(level_2_takes_a_win_a_capture_or_the_longest_advance),
          cmocka_unit_test(level_3_looks_at_the_reply),
          cmocka_unit_test(cover_is_where_the_knights_can_leap))
