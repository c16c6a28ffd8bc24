/* What format 2 adds: variations, grades, times, names, and several games in a file. */
#include "support/support.h"

#include "base/files.h"
#include "record/format.h"
#include "record/move_list.h"
#include "record/moves.h"

#define TAKO "[Game \"takojudo\"]\n"

static void assert_moves(const char *text, int index, const char *expected)
{
    Record record;
    Problem problem;
    if (!record_read_game(text, index, &record, &problem))
        fail_msg("%s: %s", text, problem.text);
    Text moves = {0};
    write_move_list(&record, false, &moves);
    assert_string_equal(text_string(&moves) + strspn(text_string(&moves), "\n"), expected);
    text_free(&moves);
    record_free(&record);
}

static void assert_refused(const char *text, int index, const char *words)
{
    Record record;
    Problem problem;
    assert_false(record_read_game(text, index, &record, &problem));
    assert_contains(problem.text, words);
}

/* The fixture never changes: files like it are on people's disks. */
TEST(format_2_opens_whole)
{
    Text file = {0};
    Text written = {0};
    Record record;
    assert_true(file_read(test_file("formats/record-2.odd"), &file, NULL));
    assert_true(record_read(text_string(&file), &record, NULL));
    assert_int_equal(history_length(record.history), 4);
    assert_string_equal(record.names[0], "Zoë \"Z\"");
    assert_string_equal(record.starters[1].name, "Ben");
    assert_int_equal(record.time_controls[2].base, 150000);
    assert_int_equal(record.departures[2].place, 3);
    const MoveNode *first = &record.tree.nodes[record.tree.nodes[ROOT_NODE].first_child];
    assert_int_equal(first->time_left, 303000);
    assert_int_equal(first->grade, GRADE_INTERESTING);
    assert_string_equal(move_tree_comment(&record.tree, first->first_child),
                        "[%clk is only text here");
    record_write(&record, &written);
    assert_string_equal(text_string(&written), text_string(&file));
    record_free(&record);
    text_free(&written);
    text_free(&file);
}

TEST(variations_nest_as_in_pgn)
{
    assert_moves(TAKO "c3-c5 (d3-d4 f6-f4 (c6-a4)) (e3-e4) f6-f4 $2 d3-d4", ONLY_GAME,
                 "1. c3-c5 (1. d3-d4 f6-f4 (1... c6-a4)) (1. e3-e4) 1... f6-f4?\n2. d3-d4");
    assert_refused(TAKO "c3-c5\n(d3-d4 f6-f4", ONLY_GAME, "Line 3");
    assert_refused(TAKO "c3-c5 (d3-d4\nf6-f7) f6-f4", ONLY_GAME, "Line 3: f6-f7");
}

static char *nested(int depth)
{
    Text text = {0};
    text_add(&text, TAKO "c3-c5");
    for (int i = 0; i < depth; i++)
        text_add(&text, i % 2 ? " (c3-c5" : " (d3-d4");
    for (int i = 0; i < depth; i++)
        text_add(&text, ")");
    return text_release(&text);
}

TEST(variations_nest_to_the_limit_and_no_deeper)
{
    char *deepest = nested(DEEPEST_VARIATION);
    char *too_deep = nested(DEEPEST_VARIATION + 1);
    assert_moves(deepest, ONLY_GAME, "1. c3-c5 (1. d3-d4)");
    assert_refused(too_deep, ONLY_GAME, "1000");
    free(deepest);
    free(too_deep);
}

TEST(a_file_may_hold_several_games)
{
    static const char GAMES[] =
        TAKO "c3-c5 {[Game \"ploy\"]}\n\n[Game \"ploy\"]\ne3-e4\n\n" TAKO "c3-c9";
    assert_refused(GAMES, ONLY_GAME, "holds 3 games");
    assert_moves(GAMES, 2, "1. e3-e4-0");
    assert_refused(GAMES, 3, "Line 8: c3-c9");
    assert_refused(GAMES, 4, "3 games");
}

RUN_TESTS(cmocka_unit_test(format_2_opens_whole), cmocka_unit_test(variations_nest_as_in_pgn),
          cmocka_unit_test(variations_nest_to_the_limit_and_no_deeper),
          cmocka_unit_test(a_file_may_hold_several_games))
