#include "support/support.h"

#include "games/registry.h"
#include "model/notation.h"
#include "players/computer.h"
#include "players/policy.h"
#include "solver/root.h"

enum { MEGABYTES = 8 };
enum { POSITION, VALUE, TURNS, BEST };

static const char *const SOLVED_GAMES[] = {"ttcc4", "knightthrough"};
static const char *const VALUES[] = {"unknown", "loss", "draw", "win"};
static const Limits UNLIMITED = {0};

/* What a legal move is worth to the side that makes it, with turns counted from before it. */
static Solution solve_move(Solver *solver, const History *history, Move move, const Limits *limits)
{
    History *copy = history_copy(history);
    proof_begin(solver, limits, NULL);
    Solution solution = root_solve(solver, copy, &move, 1);
    history_free(copy);
    return solution;
}

/* The last marble is on r10, two steps from the last hole, by way of t10. */
#define TWO_STEPS_SHORT                                                                            \
    "./../.../..../.........1111/.........111/.........11/.......1../........./........../"        \
    ".........../............/............./..../.../../. 1"

static Rows solved_rows(const char *game)
{
    char name[64];
    format_into(name, sizeof name, "vectors/%s-solved.tsv", game);
    return rows_open(name);
}

static bool is_listed(const Record *record, Move move, const char *list)
{
    char word[64];
    char words[1024];
    format_into(
        word, sizeof word, " %s ",
        move_name(record->rules, history_position(record->history), move, MOVE_CANONICAL).text);
    format_into(words, sizeof words, " %s ", list);
    return strstr(words, word);
}

static Solution solve(const Record *record, Limits limits)
{
    Solver *solver = solver_new(record->rules, MEGABYTES);
    Solution solution = solver_solve(solver, record->history, &limits, NULL);
    solver_free(solver);
    return solution;
}

static bool is_worth(Solution solution, Value value, int turns)
{
    return solution.value == value && solution.turns == turns;
}

static void check_solved_row(const char *game, const char *const *columns)
{
    Record record = set_up(game, "", columns[POSITION], "");
    Solver *solver = solver_new(record.rules, MEGABYTES);
    Solution solution = solver_solve(solver, record.history, &UNLIMITED, NULL);
    assert_string_equal(VALUES[solution.value], columns[VALUE]);
    assert_int_equal(solution.turns, strtol(columns[TURNS], NULL, 10));
    assert_true(is_worth(solve_move(solver, record.history, solution.move, &UNLIMITED),
                         solution.value, solution.turns));

    /* The best moves are exactly those listed. A slower win need not be followed to its end. */
    MoveList legal;
    history_moves(record.history, &legal);
    Limits limits = {.depth = solution.turns};
    for (int i = 0; i < legal.count && solution.value != VALUE_LOSS; i++)
        assert_int_equal(is_worth(solve_move(solver, record.history, legal.moves[i], &limits),
                                  solution.value, solution.turns),
                         is_listed(&record, legal.moves[i], columns[BEST]));
    solver_free(solver);
    record_free(&record);
}

TEST(the_solved_vectors_agree)
{
    for (int i = 0; i < COUNT_OF(SOLVED_GAMES); i++)
        for (Rows rows = solved_rows(SOLVED_GAMES[i]); rows_next(&rows);)
            check_solved_row(SOLVED_GAMES[i], rows.columns);
}

TEST(the_top_level_plays_a_listed_move)
{
    Player top = level_player(TOP_LEVEL);
    Limits limits = {.nodes = 1000000000, .threads = 1};
    for (int i = 0; i < COUNT_OF(SOLVED_GAMES); i++)
        for (Rows rows = solved_rows(SOLVED_GAMES[i]); rows_next(&rows); limits.seed++) {
            if (!*rows.columns[BEST])
                continue;
            Record record = set_up(SOLVED_GAMES[i], "", rows.columns[POSITION], "");
            Computer *computer = computer_new(&top, record.rules);
            Move move = NO_MOVE;
            assert_true(computer_choose(computer, record.history, &limits, NULL, &move, NULL));
            assert_true(is_listed(&record, move, rows.columns[BEST]));
            computer_free(computer);
            record_free(&record);
        }
}

/* The definition of a forced win, with no table and no aids. */
static bool wins_by_brute_force(History *history, Seat seat, int turns)
{
    Position position = *history_position(history);
    if (history_ending(history))
        return seat_in(position.winners, seat);
    bool attacking = seat_in(history_rules(history)->teams[seat], position.mover);
    if (attacking && turns == 0)
        return false;
    MoveList legal;
    history_moves(history, &legal);
    for (int i = 0; i < legal.count; i++) {
        history_play(history, legal.moves[i]);
        bool used = attacking && history_begins_turn(history, history_length(history));
        bool wins = wins_by_brute_force(history, seat, turns - used);
        history_seek(history, history_length(history) - 1);
        if (wins == attacking)
            return wins;
    }
    return !attacking;
}

/* Walks back from the end of a game, where wins are near. Returns how many it met. */
static int compare_endgame(const char *game, const char *options, int turns, uint64_t seed)
{
    enum { MOVES_BACK = 6 };
    Record record = set_up(game, options, NULL, "");
    History *history = record.history;
    Random random = {seed};
    while (!history_ending(history))
        history_play(history,
                     policy_move(record.rules, history_position(history),
                                 2 + history_position(history)->seat % 2, random_next(&random)));
    Solver *solver = solver_new(record.rules, MEGABYTES);
    int wins = 0;
    for (int back = 0; back < MOVES_BACK;
         back++, history_seek(history, history_length(history) - 1))
        for (Seat seat = 0; seat < record.rules->seat_count; seat++) {
            bool expected = wins_by_brute_force(history, seat, turns);
            assert_int_equal(solver_wins_within(solver, history, seat, turns, &UNLIMITED, NULL),
                             expected ? ANSWER_YES : ANSWER_NO);
            wins += expected && back > 0;
        }
    solver_free(solver);
    record_free(&record);
    return wins;
}

TEST(every_game_agrees_with_brute_force)
{
    static const struct {
        const char *game;
        const char *options;
        int turns;
        int games;
    } CASES[] = {{"ttcc4", "", 3, 12},
                 {"knightthrough", "", 1, 12},
                 {"chinesecheckers", "players=1", 3, 1},
                 {"chinesecheckers", "players=2", 2, 3},
                 {"chinesecheckers", "players=3", 1, 3},
                 {"ploy", "", 1, 2},
                 {"ploy", "variant=partners", 1, 1},
                 {"takojudo", "", 1, 2}};
    int wins = 0;
    for (int i = 0; i < COUNT_OF(CASES); i++)
        for (int seed = 0; seed < CASES[i].games; seed++)
            wins += compare_endgame(CASES[i].game, CASES[i].options, CASES[i].turns, seed);
    assert_true(wins >= 40);
}

TEST(solitaire_is_finished_in_the_fewest_moves)
{
    Record record = set_up("chinesecheckers", "", TWO_STEPS_SHORT, "");
    assert_true(is_worth(solve(&record, UNLIMITED), VALUE_WIN, 2));
    record_free(&record);
}

TEST(a_win_may_not_pass_through_a_third_occurrence)
{
    Record record = set_up("chinesecheckers", "", TWO_STEPS_SHORT, "");
    Solver *solver = solver_new(record.rules, MEGABYTES);
    assert_true(is_worth(solver_solve(solver, record.history, &UNLIMITED, NULL), VALUE_WIN, 2));

    /* The same position and the same table, but the marble has now stood twice on t10. */
    static const char *const DETOUR[] = {"r10-t10", "t10-s9", "s9-t10", "t10-r10"};
    for (int i = 0; i < COUNT_OF(DETOUR); i++)
        assert_true(record_play_typed(&record, DETOUR[i], NULL));
    assert_true(is_worth(solver_solve(solver, record.history, &UNLIMITED, NULL), VALUE_WIN, 3));
    solver_free(solver);
    record_free(&record);
}

/* A game of `length` moves that ends two moves from the finish: a random walk, played backwards. */
static Record dawdle(int length)
{
    Record walk = set_up("chinesecheckers", "", TWO_STEPS_SHORT, "");
    Random random = {1};
    while (history_length(walk.history) < length)
        history_play(walk.history, random_move(&walk, &random));
    char *start = position_text(walk.rules, history_position(walk.history));
    Record record = set_up("chinesecheckers", "", start, "");
    for (int i = length - 1; i >= 0; i--) {
        Move move = history_ply(walk.history, i)->move;
        history_play(record.history, make_move(move_to(move), move_from(move), 0));
    }
    free(start);
    record_free(&walk);
    return record;
}

TEST(a_win_on_the_last_move_stands_and_a_later_one_does_not)
{
    Record in_time = dawdle(MOVES_PER_SEAT - 2);
    Record too_late = dawdle(MOVES_PER_SEAT - 1);
    assert_true(is_worth(solve(&in_time, UNLIMITED), VALUE_WIN, 2));
    assert_true(is_worth(solve(&too_late, UNLIMITED), VALUE_DRAW, 0));
    record_free(&in_time);
    record_free(&too_late);
}

TEST(what_is_not_proved_is_unknown)
{
    for (int i = 0; i < game_count(); i++) {
        Record record = set_up(game_at(i)->id, "", NULL, "");
        Solution solution = solve(&record, (Limits){.nodes = 2000});
        assert_int_equal(solution.value, VALUE_UNKNOWN);
        assert_true(is_legal(record.rules, history_position(record.history), solution.move, NULL));
        assert_true(is_worth(solve(&record, (Limits){.depth = 1}), VALUE_UNKNOWN, 1));
        record_free(&record);
    }
}

TEST(a_watch_stops_it_and_spoils_no_later_answer)
{
    Record record = set_up("ttcc4", "", "7/7/5cp/C1D4/2D2N1/1Pn1d2/2ddD2 b 22", "");
    Solver *solver = solver_new(record.rules, MEGABYTES);
    SearchControl control = {.stop = true};
    assert_int_equal(solver_solve(solver, record.history, &UNLIMITED, &control).value,
                     VALUE_UNKNOWN);
    for (Limits few = {.nodes = 300}; few.nodes < 1000; few.nodes += 100)
        assert_int_not_equal(solver_wins_within(solver, record.history, 0, 6, &few, NULL),
                             ANSWER_NO);
    assert_true(is_worth(solver_solve(solver, record.history, &UNLIMITED, NULL), VALUE_LOSS, 6));
    solver_free(solver);
    record_free(&record);
}

TEST(the_table_does_not_double_when_that_would_outlast_the_move)
{
    ProofTable hurried = proof_table_new(MEGABYTES);
    ProofTable leisurely = proof_table_new(MEGABYTES);
    for (uint64_t i = 0; i < 200000; i++) {
        if (proof_table_should_grow(&hurried, 2))
            proof_table_grow(&hurried);
        if (proof_table_should_grow(&leisurely, SECOND))
            proof_table_grow(&leisurely);
        proof_table_store(&hurried, scramble(i), 1, ANSWER_NO, 1);
        proof_table_store(&leisurely, scramble(i), 1, ANSWER_NO, 1);
    }
    assert_int_equal(hurried.count, 8192);
    assert_int_equal(leisurely.count, leisurely.most);
    proof_table_free(&hurried);
    proof_table_free(&leisurely);
}

TEST(a_finished_game_has_its_result_and_no_move)
{
    Record record = set_up("ttcc4", "", "4D2/7/7/3N1p1/1P1C1c1/4n2/2ddD2 w 29", "@d");
    Solution solution = solve(&record, UNLIMITED);
    assert_true(is_worth(solution, VALUE_LOSS, 0));
    assert_int_equal(solution.move, NO_MOVE);
    record_free(&record);
}

/* How many replies lose after `move`, and after `end` if the turn needs one; -1 if `move` loses. */
static int traps_after(Solver *solver, History *history, Move move)
{
    int length = history_length(history);
    history_play(history, move);
    if (!history_begins_turn(history, history_length(history)))
        history_play(history, PASS);
    MoveList replies;
    history_moves(history, &replies);
    int traps = solver_solve(solver, history, &UNLIMITED, NULL).value == VALUE_DRAW ? 0 : -1;
    for (int i = 0; i < replies.count && traps >= 0; i++)
        traps += solve_move(solver, history, replies.moves[i], &UNLIMITED).value == VALUE_LOSS;
    history_seek(history, length);
    return traps;
}

TEST(a_drawn_game_is_played_for_the_most_traps)
{
    static const char *const DRAWN[][2] = {
        {"ttcc4", "2d4/7/1C1nN1p/7/4D2/1P2c2/2d1d2 b 28"},
        {"knightthrough", "nnn/1nn/2n/3/3/N2/NN1/NNN,3/3/3/3/3/3/3/3,3/3/3/3/3/3/NNN/NNN w - 9"},
    };
    for (int i = 0; i < COUNT_OF(DRAWN); i++) {
        Record record = set_up(DRAWN[i][0], "", DRAWN[i][1], "");
        Solver *solver = solver_new(record.rules, MEGABYTES);
        MoveList legal;
        history_moves(record.history, &legal);
        int most = 0;
        for (int m = 0; m < legal.count; m++)
            most = max_int(most, traps_after(solver, record.history, legal.moves[m]));
        assert_true(most > 0);
        for (Limits limits = {0}; limits.seed < 4; limits.seed++) {
            Move chosen = solver_choose(solver, record.history, &limits, NULL).move;
            assert_int_equal(traps_after(solver, record.history, chosen), most);
        }
        solver_free(solver);
        record_free(&record);
    }
}

static void assert_threads_agree(const Record *record, int depth)
{
    Solution alone = solve(record, (Limits){.depth = depth});
    for (int threads = 2; threads <= 5; threads += 3) {
        Solution shared = solve(record, (Limits){.depth = depth, .threads = threads});
        assert_true(is_worth(shared, alone.value, alone.turns));
        assert_int_equal(shared.move, alone.move);
    }
}

TEST(more_threads_give_the_same_solution)
{
    for (int game = 0; game < COUNT_OF(SOLVED_GAMES); game++) {
        int index = 0;
        for (Rows rows = solved_rows(SOLVED_GAMES[game]); rows_next(&rows); index++) {
            Record record = set_up(SOLVED_GAMES[game], "", rows.columns[POSITION], "");
            if (index % 5 == 0)
                assert_threads_agree(&record, 0);
            record_free(&record);
        }
    }
    /* Here the table grows several times while it is shared. */
    Record record = set_up("ttcc4", "", NULL, "");
    assert_threads_agree(&record, 7);
    record_free(&record);
}

TEST(the_nodes_of_every_thread_count_towards_the_limit)
{
    Record record = set_up("ttcc4", "", NULL, "");
    Solution solution = solve(&record, (Limits){.nodes = 300000, .threads = 3});
    assert_int_equal(solution.value, VALUE_UNKNOWN);
    assert_true(solution.nodes >= 300000);
    assert_in_range(solution.turns, 4, solve(&record, (Limits){.nodes = 300000}).turns + 1);
    record_free(&record);
}

RUN_TESTS(cmocka_unit_test(the_solved_vectors_agree),
          cmocka_unit_test(more_threads_give_the_same_solution),
          cmocka_unit_test(the_nodes_of_every_thread_count_towards_the_limit),
          cmocka_unit_test(the_top_level_plays_a_listed_move),
          cmocka_unit_test(every_game_agrees_with_brute_force),
          cmocka_unit_test(solitaire_is_finished_in_the_fewest_moves),
          cmocka_unit_test(a_win_may_not_pass_through_a_third_occurrence),
          cmocka_unit_test(a_win_on_the_last_move_stands_and_a_later_one_does_not),
          cmocka_unit_test(what_is_not_proved_is_unknown),
          cmocka_unit_test(a_watch_stops_it_and_spoils_no_later_answer),
          cmocka_unit_test(the_table_does_not_double_when_that_would_outlast_the_move),
          cmocka_unit_test(a_finished_game_has_its_result_and_no_move),
          cmocka_unit_test(a_drawn_game_is_played_for_the_most_traps))
