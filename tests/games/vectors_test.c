/* Positions with the right answers, from an independent implementation. */
#include "support/support.h"

#include "model/notation.h"

enum { OPTIONS, POSITION, SEAT, RESULT, MOVES, MOVE, AFTER };

static void assert_moves(const Record *record, const char *expected)
{
    const Position *position = history_position(record->history);
    MoveList legal;
    legal_moves(record->rules, position, &legal);
    sort_moves(record->rules, position, &legal);
    Text names = {0};
    for (int i = 0; i < legal.count; i++) {
        text_separate(&names, " ");
        text_add(&names, move_name(record->rules, position, legal.moves[i], MOVE_CANONICAL).text);
    }
    assert_string_equal(text_string(&names), expected);
    text_free(&names);
}

static void check_vectors(const char *game, const char *variant)
{
    char name[64];
    format_into(name, sizeof name, "vectors/%s%s.tsv", game, variant);
    for (Rows rows = rows_open(name); rows_next(&rows);) {
        const char *const *row = rows.columns;
        Record record = set_up(game, row[OPTIONS], row[POSITION], "");
        assert_position(&record, row[POSITION]);
        assert_result(&record, row[RESULT]);
        assert_moves(&record, row[MOVES]);
        if (!record_is_over(&record))
            assert_int_equal(history_position(record.history)->seat, row[SEAT][0] - '1');
        if (*row[MOVE]) {
            assert_true(record_play_typed(&record, row[MOVE], NULL));
            assert_position(&record, row[AFTER]);
        }
        record_free(&record);
    }
}

TEST(takojudo_agrees)
{
    check_vectors("takojudo", "");
    check_vectors("takojudo", "-four");
}

TEST(ploy_agrees)
{
    check_vectors("ploy", "");
}

TEST(chinesecheckers_agrees)
{
    check_vectors("chinesecheckers", "");
    check_vectors("chinesecheckers", "-variants");
}

TEST(ttcc4_agrees)
{
    check_vectors("ttcc4", "");
}

TEST(knightthrough_agrees)
{
    check_vectors("knightthrough", "");
}

/* The largest counts take seconds each, so they run only with ODDBOARD_SLOW_TESTS set. */
static void check_perft(const char *name)
{
    uint64_t most = getenv("ODDBOARD_SLOW_TESTS") ? UINT64_MAX : 12000000;
    for (Rows rows = rows_open(name); rows_next(&rows);) {
        uint64_t leaves = strtoull(rows.columns[3], NULL, 10);
        if (leaves > most)
            continue;
        Record record = set_up(rows.columns[0], rows.columns[1], NULL, "");
        assert_int_equal(
            perft(record.rules, &record.rules->start, (int)strtol(rows.columns[2], NULL, 10)),
            leaves);
        record_free(&record);
    }
}

TEST(perft_counts_agree)
{
    check_perft("vectors/perft.tsv");
    check_perft("vectors/perft-variants.tsv");
}

RUN_TESTS(cmocka_unit_test(takojudo_agrees), cmocka_unit_test(ploy_agrees),
          cmocka_unit_test(chinesecheckers_agrees), cmocka_unit_test(ttcc4_agrees),
          cmocka_unit_test(knightthrough_agrees), cmocka_unit_test(perft_counts_agree))
