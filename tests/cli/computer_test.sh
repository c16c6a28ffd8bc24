# best, match and bench.
source "$(dirname "$0")/../support/tap.sh"
source "$TESTS_DIR/support/caps.sh"

WIN_IN_ONE=',,,,,,,w1,/,,,,,,,,/,,,,,,,,/,,,,,,,,/,,,,w170,,,,/,,,,,,,,/,,,,,,,,/,,,,b7,,,,/b170,,,,,,,, b'

test_best_prints_one_legal_move_and_repeats_it() {
    local game move
    for game in $(games); do
        move=$(oddboard best "$game" --nodes 500 --threads 1 --seed 7 2>errors)
        oddboard moves "$game" | grep -qxF "$move"
        expect_equal "$(<errors)" ""
        expect_equal "$(oddboard best "$game" --nodes 500 --threads 1 --seed 7)" "$move"
    done
}

test_best_reports_on_standard_error_and_stops_at_a_proof() {
    expect_equal "$(oddboard best ploy --position "$WIN_IN_ONE" --time 600000 --verbose 2>report)" \
        e2-e5-0
    expect_contains "$(<report)" "score win 1 nodes"
    expect_contains "$(<report)" "line e2-e5-0"
}

test_best_refuses_what_it_cannot_do() {
    expect_refusal 2 'no level "9"' best ploy --level 9
    expect_refusal 2 'no level "human"' best ploy --level human
    expect_refusal 2 "at least 1" best ploy --depth 0
    expect_refusal 2 "--threads" best ploy --threads 257
    expect_refusal 1 "The game is over" best ploy --position "$WIN_IN_ONE" e2-e5
}

# Room for neither the table nor the stacks of so many threads. Sanitizers need far more.
test_best_makes_do_with_little_memory() {
    ! is_sanitized || skip 'sanitizers need more'
    local move
    move=$(ulimit -v 50000 && oddboard best ploy --depth 4 --threads 64)
    oddboard moves ploy | grep -qxF "$move"
}

test_match_counts_for_the_first_in_the_list() {
    expect_equal "$(oddboard match ploy --seats 4,1 --games 4 --seed 1 | tail -1)" \
        "wins 4 draws 0 losses 0"
    expect_equal "$(oddboard match ploy --seats 1,4 --games 4 --seed 1 | tail -1)" \
        "wins 0 draws 0 losses 4"
}

test_match_rotates_seats_over_each_opening() {
    oddboard match ploy --seats 2,1 --games 4 --seed 1 --records games >/dev/null
    expect_equal "$(grep -h Seat1 games/* | cut -d'"' -f2 | xargs)" "2 1 2 1"
    expect_equal "$(grep -h '^1\. ' games/* | cut -d' ' -f1-6 | uniq | wc -l)" 2
    expect_lacks "$(oddboard status --file games/game-0003.odd)" ongoing
}

test_match_plays_a_given_position_as_it_is() {
    expect_equal "$(oddboard match ploy --position "$WIN_IN_ONE" --seats 2,2 --games 2 | xargs)" \
        "moves 1 score 50.0% from 9.5% to 90.5% elo +0 from -393 to +393 wins 1 draws 0 losses 1"
}

test_match_is_the_same_on_any_number_of_threads() {
    oddboard match takojudo --seats 3,2 --games 6 --seed 5 --threads 1 >one
    oddboard match takojudo --seats 3,2 --games 6 --seed 5 --threads 4 >four
    cmp one four
}

test_match_keeps_earlier_records() {
    oddboard match ploy --seats 2,1 --games 1 --records games >/dev/null
    oddboard match ploy --seats 2,1 --games 1 --records games >/dev/null
    expect_equal "$(find games -name '*.odd' | wc -l)" 2
}

test_match_gives_no_elo_among_many() {
    oddboard match ploy --option variant=four --seats 2,1,1,1 --games 4 --seed 1 >out
    expect_lacks "$(<out)" elo
    expect_contains "$(tail -1 out)" wins
}

test_match_refuses_what_it_cannot_do() {
    expect_refusal 2 "between computers" match ploy --seats human,3 --games 2
    expect_refusal 2 "2 seats" match ploy --seats 1,2,3 --games 2
    expect_refusal 2 "--games" match ploy --seats 1,2
    expect_refusal 1 "The game is over" match ploy --position "$WIN_IN_ONE" e2-e5 --seats 1,2 --games 1
    touch file
    expect_refusal 1 "file" match ploy --seats 2,1 --games 1 --records file/games
}

test_bench_prints_a_row_of_figures() {
    oddboard bench ploy --time 1 >out
    expect_equal "$(head -1 out)" $'game\tleaves/s\tnodes/s'
    grep -qE $'^ploy\t[1-9][0-9]*\t[1-9][0-9]*$' out
}

run_tests "$@"
