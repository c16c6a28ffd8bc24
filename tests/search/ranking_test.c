/* Several lines from one search. */
#include "support/support.h"

#include "games/registry.h"
#include "search/search.h"

enum { TABLE_BYTES = 1 << 20 };

typedef struct {
    Report lines[MAX_MOVES];
    int count;
    uint64_t nodes;
} Ranked;

static Ranked *rank(const Record *record, int wanted, Limits limits)
{
    Ranked *ranked = calloc(1, sizeof *ranked);
    Ranking ranking = {.lines = ranked->lines, .wanted = wanted};
    Search *search = search_new(record->rules, TABLE_BYTES, NULL);
    limits.thorough = true;
    ranked->nodes = search_rank(search, record->history, &limits, NULL, &ranking);
    ranked->count = ranking.count;
    search_free(search);
    return ranked;
}

static void assert_sound(const Record *record, const Ranked *ranked)
{
    for (int i = 0; i < ranked->count; i++) {
        const Report *report = &ranked->lines[i];
        Position position = *history_position(record->history);
        assert_in_range(report->line_length, 1, MAX_LINE);
        for (int ply = 0; ply < report->line_length; ply++) {
            assert_true(is_legal(record->rules, &position, report->line[ply], NULL));
            position = position_after(record->rules, &position, report->line[ply]);
        }
        for (int above = 0; above < i; above++) {
            assert_int_not_equal(ranked->lines[above].line[0], report->line[0]);
            assert_true(ranked->lines[above].score >= report->score);
        }
    }
}

TEST(lines_are_legal_distinct_and_in_order_whatever_the_budget)
{
    static const Limits BUDGETS[] = {{.nodes = 1}, {.nodes = 3000}, {.nodes = 9000, .threads = 3}};
    for (int i = 0; i < game_count(); i++)
        for (int budget = 0; budget < COUNT_OF(BUDGETS); budget++) {
            Record record = set_up(game_at(i)->id, "", NULL, "");
            Ranked *ranked = rank(&record, 3, BUDGETS[budget]);
            assert_int_equal(ranked->count, 3);
            assert_sound(&record, ranked);
            free(ranked);
            record_free(&record);
        }
}

TEST(the_best_few_are_the_head_of_a_ranking_of_every_move)
{
    for (int i = 0; i < game_count(); i++) {
        Record record = set_up(game_at(i)->id, "", NULL, "");
        MoveList legal;
        history_moves(record.history, &legal);
        Ranked *all = rank(&record, MAX_MOVES, (Limits){.depth = 1});
        Ranked *few = rank(&record, 3, (Limits){.depth = 1});
        assert_int_equal(all->count, legal.count);
        assert_sound(&record, all);
        for (int line = 0; line < few->count; line++)
            assert_int_equal(few->lines[line].score, all->lines[line].score);
        free(few);
        free(all);
        record_free(&record);
    }
}

TEST(a_win_comes_first_and_the_next_line_is_no_win)
{
    Record record = set_up("ttcc4", "", "4D2/7/7/3N1p1/1P1C1c1/4n2/2ddD2 w 29", "");
    Ranked *ranked = rank(&record, 2, (Limits){.depth = 2});
    assert_int_equal(ranked->lines[0].score, win_in(1));
    assert_true(ranked->lines[1].score < win_in(1));
    free(ranked);
    record_free(&record);
}

RUN_TESTS(cmocka_unit_test(lines_are_legal_distinct_and_in_order_whatever_the_budget),
          cmocka_unit_test(the_best_few_are_the_head_of_a_ranking_of_every_move),
          cmocka_unit_test(a_win_comes_first_and_the_next_line_is_no_win))
