# A game of each kind by each way of moving, under both terminal types.
source "$(dirname "$0")/../support/screen.sh"
source "$TESTS_DIR/support/hands.sh"

test_typing() {
    play_short_games enter
}

test_clicks_under_xterm() {
    TEST_TERM=xterm-256color play_short_games move_by_clicks
}

test_clicks_under_tmux_in_the_old_encoding() {
    TEST_TERM=tmux-256color TEST_MOUSE=old play_short_games move_by_clicks
}

test_dragging_under_tmux() {
    TEST_TERM=tmux-256color play_short_games move_by_dragging
}

test_cursor_under_xterm() {
    TEST_TERM=xterm-256color play_short_games move_by_cursor
}

test_cursor_under_tmux() {
    TEST_TERM=tmux-256color play_short_games move_by_cursor
}

test_the_head_is_taken_by_any_of_its_squares() {
    launch 'oddboard play tako --seats human,human d3-a6 d6-g3 e3-h6 e6-b3'
    wait_for 'Tentacle from e6'
    drag_square e2 e4
    wait_for 'Head from d1 to d3'
}

test_a_wrong_click_names_the_rule() {
    launch 'oddboard play ploy'
    wait_for 'Type a move'
    click_square e7
    wait_for 'The piece on e7 is not yours'
    click_square e3
    click_square e5
    wait_for 'A shield moves only 1 square'
}

run_tests "$@"
