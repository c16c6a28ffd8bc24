/* What the overlays point out, and how that is told. */
#include "support/support.h"

#include "games/registry.h"
#include "model/notation.h"
#include "model/overlay_words.h"

static void assert_overlay(const char *game, const char *position, const char *moves,
                           const char *words)
{
    Record record = set_up(game, "", position, moves);
    Text text = {0};
    write_overlay(record.rules, history_position(record.history), " ", &text);
    assert_contains(text_string(&text), words);
    text_free(&text);
    record_free(&record);
}

static void assert_consequences(const char *game, const char *position, const char *moves,
                                const char *words)
{
    Record record = set_up(game, "", position, moves);
    const Ply *ply = history_ply(record.history, history_length(record.history) - 1);
    Text text = {0};
    write_consequences(record.rules, &ply->position, ply->move, &text);
    assert_string_equal(text_string(&text), words);
    text_free(&text);
    record_free(&record);
}

static const char FAR_TENTACLE[] = "3HH3/3HH3/3T3T/3t4/T7/8/3hh3/3hht2 2";

TEST(tako_judo_shows_lines_of_sight_and_what_can_cut_them)
{
    assert_overlay("takojudo", FAR_TENTACLE, "", "One move from being cut off, Coral: d5.");
    assert_overlay("takojudo", FAR_TENTACLE, "", "Lines of sight, Coral: f1-e1, f1-e2, d5-d2.");
    assert_overlay("takojudo", FAR_TENTACLE, "", "Out of sight, Yellow: h6.");
    assert_consequences("takojudo", FAR_TENTACLE, "a4-d4",
                        " Cut off, Coral: d5. Cut off, Yellow: d4.");
    assert_consequences("takojudo", FAR_TENTACLE, "a4-d4 d1-d2 d7-f7", " Freed, Yellow: d4, h6.");
    assert_consequences("takojudo", NULL, "c3-c4", " Cut off, Coral: c4.");
    assert_consequences("takojudo", NULL, "d3-d4", "");
}

TEST(ploy_shows_what_is_attacked_and_what_is_undefended)
{
    assert_overlay("ploy", NULL, "", "Under attack: none.");
    assert_overlay("ploy", NULL, "b1-b4 b9-b6", "Under attack, Black: b4 (lance).");
    assert_overlay("ploy", NULL, "b1-b4",
                   "Undefended, Black: c1 (lance), d1 (lance), f1 (lance), h1 (lance).");
    assert_consequences(
        "ploy", NULL, "b1-b4 b9-b6",
        " Now under attack, Black: b4 (lance). Now under attack, White: b6 (lance).");
}

TEST(chinese_checkers_shows_the_longest_chains_of_the_side_to_move)
{
    assert_overlay("chinesecheckers", NULL, "l4-k5 l14-k13", "n2-l4-j6");
}

TEST(ttcc4_shows_a_line_only_if_one_move_completes_it)
{
    assert_overlay("ttcc4", "7/7/N5p/C1DD2c/P5n/7/7 w 5", "",
                   "One move from three in a row: none.");
    assert_overlay("ttcc4", "7/7/N5p/C2DD1c/P5n/7/7 b 6", "", "White: c4 (c4-d4-e4).");
    assert_overlay("ttcc4", "7/7/N5p/C2DD1c/P5n/7/7 b 40", "", "none.");
}

TEST(knightthrough_shows_a_leap_from_goal_only_on_the_goal_board)
{
    const char *position = "3/3/N2/3/3/3/3/3,n2/3/1N1/3/3/3/3/3,3/3/3/3/3/n2/3/3 w - 5";
    assert_overlay("knightthrough", position, "",
                   "One leap from goal, White: a:a6. One leap from goal, Black: c:a3. "
                   "Under attack, White: b:b6. Under attack, Black: b:a8.");
}

static bool can_be_captured(const Rules *rules, const Position *position, Cell cell)
{
    MoveList legal;
    legal_moves(rules, position, &legal);
    for (int i = 0; i < legal.count; i++)
        if (move_to(legal.moves[i]) == cell)
            return true;
    return false;
}

TEST(under_attack_agrees_with_the_legal_captures_of_ploy)
{
    Random random = {13};
    Record record = set_up("ploy", "", NULL, "");
    int attacked = 0;
    while (history_length(record.history) < 200 && !record_is_over(&record)) {
        const Position *position = history_position(record.history);
        BoardView *view = view_of(record.rules, position);
        Overlay overlay = overlay_of(record.rules, position);
        Seat rival = other_seat(position->seat);
        for (const CellView *cell = view->cells; cell < view->cells + view->cell_count; cell++)
            if (cell->piece.name && cell->piece.owner == rival) {
                bool is_flagged = has_cue(&overlay, overlay.topics, rival, cell->id);
                assert_int_equal(is_flagged, can_be_captured(record.rules, position, cell->id));
                attacked += is_flagged;
            }
        overlay_free(&overlay);
        free(view);
        record_play(&record, random_move(&record, &random));
    }
    assert_true(attacked > 0);
    record_free(&record);
}

RUN_TESTS(cmocka_unit_test(tako_judo_shows_lines_of_sight_and_what_can_cut_them),
          cmocka_unit_test(ploy_shows_what_is_attacked_and_what_is_undefended),
          cmocka_unit_test(chinese_checkers_shows_the_longest_chains_of_the_side_to_move),
          cmocka_unit_test(ttcc4_shows_a_line_only_if_one_move_completes_it),
          cmocka_unit_test(knightthrough_shows_a_leap_from_goal_only_on_the_goal_board),
          cmocka_unit_test(under_attack_agrees_with_the_legal_captures_of_ploy))
