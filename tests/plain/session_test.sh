# Variations, people and places, as a player meets them.
source "$(dirname "$0")/../support/tap.sh"
source "$TESTS_DIR/support/typing.sh"

TAKO='play tako --seats human,human'
WIN=(a3-c4 pass @c pass a5-b5 pass b5-c5)

test_a_new_move_at_an_earlier_point_keeps_the_old_line() {
    said=$(typed "$TAKO" c3-c5 f6-f4 d3-d4 c6-a4 back back f3-h5 variation 'variation 1' 'comment tried first')
    expect_contains "$said" 'Variation 1: 2. d3-d4 c6-a4'
    expect_contains "$said" 'This is a variation'
    expect_contains "$(cat "$(unfinished_games)")" '2. f3-h5 (2. d3-d4 {tried first} c6-a4)'
    expect_contains "$(typed resume 'promote 1' 'goto 3')" '{tried first}'
    expect_contains "$(cat "$(unfinished_games)")" '2. d3-d4 {tried first} (2. f3-h5) 2... c6-a4'
    expect_contains "$(typed resume delete 'delete 1')" 'This is the main line'
    expect_contains "$(cat "$(unfinished_games)")" '2. d3-d4 {tried first} c6-a4'
}

test_resigning_and_draws_belong_to_the_live_end() {
    expect_contains "$(typed "$TAKO" c3-c5 f6-f4 d3-d4 'goto 0' resign)" 'Coral wins. Yellow has resigned'
    expect_contains "$(typed "$TAKO" c3-c5 f6-f4 d3-d4 'goto 0' draw yes)" 'Yellow offers a draw'
    expect_equal "$(finished_games | xargs cat | grep -c '^2. d3-d4')" 2
}

test_a_finished_game_stays_whole_when_it_is_played_on_from_inside() {
    typed 'play ttcc4 --seats human,human' "${WIN[@]}" 'goto 2' @e >/dev/null
    expect_contains "$(oddboard status --file "$(finished_games)")" 'result: win 1'
    expect_lacks "$(finished_games | xargs cat)" @e
    expect_contains "$(cat "$(unfinished_games)")" '2. @e (2. @c pass'
}

test_a_list_of_moves_is_played_all_or_none() {
    expect_contains "$(typed "$TAKO" 'c3-c5 f6-f4 d3-d4' history)" '2. d3-d4'
    said=$(typed "$TAKO" 'c3-c5 f6-f4 d3-d7' history)
    expect_contains "$said" 'No move was played. d3-d7'
    expect_contains "$said" 'No move has been played.'
    expect_contains "$(typed 'play tako' 'c3-c5 f6-f4' history)" 'No move has been played.'
    expect_contains "$(typed 'play tako' '1. c3-c5 f6-f4' history)" '1. c3-c5 f6-f4'
}

test_a_rematch_rotates_people_and_clocks_and_keeps_the_start() {
    start='7/7/N5p/C5c/P5n/7/2D4 b 2'
    said=$(printf '%s\n' resign rematch position resign |
        oddboard play ttcc4 --position "$start" --seats human,human --names Ada,Ben --clock 5+0,1+0)
    expect_contains "$said" $'Seat 1, White: Ben\nSeat 2, Black: Ada'
    expect_contains "$said" $'position\n'"$start"
    expect_contains "$said" 'Series: Ben won 1, Ada won 1.'
    expect_contains "$(finished_games | xargs cat)" '[Clock "1+0,5+0"]'
    expect_contains "$(oddboard progress)" $'Ada\n  TTCC4: won 1, drawn 0, lost 1\n    Against Ben: won 1'
}

test_names_are_offered_again() {
    typed 'play ploy --seats human,2' 'name Ada' 'name 2 Robo %n' >/dev/null
    expect_contains "$(typed 'play ploy --seats human,2')" $'Black: Ada\nSeat 2, White: Robo %n'
    expect_contains "$(typed 'play ttcc4 --seats 1,human' pause)" 'Seat 2, Black: Ada'
    expect_refusal 2 'more names than people' play ploy --names Ada,Ben
}

test_a_game_counts_once_for_whoever_played_it() {
    typed 'play ttcc4 --seats human,2 --names Ada' @c 'seat 1 1' 'seat 2 human' resign >/dev/null
    typed 'play ttcc4 --seats human,2' @c resign undo resign >/dev/null
    for file in $(finished_games); do typed "play --file $file" undo resign >/dev/null; done
    expect_equal "$(oddboard results | grep -c ttcc4)" 2
    expect_contains "$(oddboard progress)" 'Level 2: won 0, drawn 0, lost 1'
    expect_contains "$(oddboard progress)" $'  With help: won '
}

test_a_win_from_moves_that_were_given_is_counted_apart() {
    typed "play ttcc4 --seats human,8 ${WIN[*]:0:6}" b5-c5 >/dev/null
    expect_contains "$(oddboard progress)" 'With help: won 1, drawn 0, lost 0'
    expect_lacks "$(oddboard progress)" 'Level 8:'
}

test_resigning_among_three_takes_the_last_place() {
    said=$(typed 'play chinese --option players=3 --seats human,human,human' resign 'seat 1 human' resign)
    expect_contains "$said" 'That is place 3. A computer plays the pieces on.'
    expect_contains "$said" 'has left the game for good'
    expect_equal "$(oddboard status --file "$(finished_games)" | tail -n 2)" $'result: win 3\nplaces: 3 2 1'
}

test_a_stand_in_that_finishes_first_wins_nothing() {
    start='2/22/222/.222/6666.2...4444/666......444/66.......44/6........4/........./........../.........../............/............./..../.../../.'
    said=$(printf 'resign\n' | oddboard play chinese --position "$start 2" --seats human,human,human)
    expect_contains "$said" 'The goal of Red is full. Red had left the game.'
    expect_lacks "$said" 'Red wins'
}

test_each_seat_is_shown_one_place_when_a_stand_in_finishes_early() {
    start='2/22/222/.222/6666.2...4444/666......444/66.......44/6........4/........./........../.........../............/............./..../.../../.'
    said=$(printf 'resign\n' | oddboard play chinese --option finish=places --position "$start 2" \
        --seats human,2,2 --seed 1)
    expect_contains "$said" 'Red is the first to finish.'
    last=$(grep '^Red (1): ' <<<"$said" | tail -n 1)
    expect_contains "$last" 'Red (1): place 3;'
    expect_equal "$(grep -o 'place [0-9]' <<<"$last" | sort | xargs)" 'place 1 place 2 place 3'
}

test_one_game_of_several_is_picked_by_its_number() {
    printf '[Game "ploy"]\ne3-e4\n\n[Game "ttcc4"]\n@c\n' >two.odd
    expect_refusal 1 'holds 2 games' status --file two.odd
    expect_same "$(oddboard status --file two.odd --index 2)" "$(oddboard status ttcc4 @c)"
    expect_contains "$(typed "$TAKO" 'load two 2')" TTCC4
}

run_tests "$@"
