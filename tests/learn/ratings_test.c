#include "support/support.h"

#include "base/memory.h"
#include "games/registry.h"
#include "learn/ratings.h"

#define WIN(name) "\t1\t1\twin\thuman\t" name
#define LOSS(name) "\t1\t2\tloss\thuman\t" name
#define BEATEN(level) "\t2\t2\tloss\t" level "\t\n"
#define WINNER(level) "\t2\t1\twin\t" level "\t\n"
#define GAME(id, played) id "\tploy\t2026-12-25\t" played

static Progress progress_of(const char *counts, const char *results)
{
    Progress progress = {0};
    char *text = format_string("oddboard-progress 1\n%s", counts);
    assert_true(progress_read(text, &progress, NULL));
    free(text);
    text = format_string("oddboard-results 1\n%s", results);
    assert_true(results_read(text, &progress.results, NULL));
    free(text);
    return progress;
}

static Tenths level_after(const char *counts, const char *results, const char *name)
{
    Progress progress = progress_of(counts, results);
    Tenths level = suitable_level(&progress, game_find("ploy", NULL), name);
    progress_free(&progress);
    return level;
}

TEST(each_name_has_its_own_rating_in_each_game)
{
    const char *results = GAME("a", "fair") WIN("Ada") BEATEN("3") GAME("b", "fair") LOSS("Bo")
        WINNER("3") "c\tttcc4\t2026-12-25\tfair" WIN("Cy") BEATEN("3");
    assert_in_range(level_after("", results, "Ada"), 36, 55);
    assert_in_range(level_after("", results, "Bo"), 12, 24);
    assert_int_equal(level_after("", results, "Cy"), 30);

    Progress progress = progress_of("", results);
    const Game *game = game_find("ploy", NULL);
    assert_string_equal(rated_name(&progress, game, 0), "Bo");
    assert_string_equal(rated_name(&progress, game, 1), "Ada");
    assert_null(rated_name(&progress, game, 2));
    progress_free(&progress);
}

TEST(only_a_fair_game_alone_against_levels_is_rated)
{
    static const char *const UNRATED[] = {
        GAME("a", "helped") WIN("") BEATEN("7"),
        GAME("a", "set-up") WIN("") BEATEN("7"),
        GAME("a", "fair") WIN("") BEATEN("ugi"),
        GAME("a", "fair") WIN("") BEATEN("human"),
        GAME("a", "fair") WIN("") "\n",
        GAME("a", "fair") WIN("") "\t2\t2\tloss\t7\t\t1\t1\twin\t8\t" BEATEN("7"),
    };
    for (int i = 0; i < COUNT_OF(UNRATED); i++)
        assert_int_equal(level_after("", UNRATED[i], ""), 30);
}

TEST(second_of_three_counts_as_a_draw)
{
    const char *crowd = GAME("a", "fair") LOSS("") "\t3\t3\tloss\t5\t" WINNER("5");
    const char *draw = GAME("a", "fair") "\t1\t1\tdraw\thuman\t\t2\t1\tdraw\t5\t\n";
    assert_int_equal(level_after("", crowd, ""), level_after("", draw, ""));
    assert_in_range(level_after("", draw, ""), 40, 50);
}

TEST(the_counts_of_the_first_release_go_to_the_first_who_plays)
{
    const char *counts = "win ploy 5 3\nloss ploy 5 1\n";
    assert_int_equal(level_after(counts, "", "Ada"), 60);
    const char *results = GAME("a", "fair") WIN("Ada") BEATEN("6");
    assert_true(level_after(counts, results, "Ada") > level_after("", results, "Ada"));
    assert_int_equal(level_after(counts, results, "Bo"), 30);
}

RUN_TESTS(cmocka_unit_test(each_name_has_its_own_rating_in_each_game),
          cmocka_unit_test(only_a_fair_game_alone_against_levels_is_rated),
          cmocka_unit_test(second_of_three_counts_as_a_draw),
          cmocka_unit_test(the_counts_of_the_first_release_go_to_the_first_who_plays))
