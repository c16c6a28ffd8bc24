# Setting up and playing the variants, on the full screen and line by line.
source "$(dirname "$0")/../support/screen.sh"

# Red needs only i13-j14.
NEARLY_HOME='2/22/222/.222/....2......../............/.........../........../....6..../4........6/'
NEARLY_HOME+='44...4...66/444......666/444.......666/..../.../../. 2'

test_the_set_up_screen_offers_only_what_can_be_played() {
    open_menu
    press Enter Down Down Enter
    wait_for 'House rules'
    lacks Marbles
    press End Enter
    wait_for 'Sealed holes'
    press Down Down Right
    wait_for 'Fifteen each'
    press Up Up Up Up Right
    wait_for places
    press Down Down Down Down Right
    wait_for 'Ten marbles each'
    press Down Down Right
    wait_for 'The game ends when the first'
    press Up Right Up Up Up Enter
    wait_for 'Hops: long'
    lacks Marbles
}

test_four_octopuses_get_a_board_that_holds_them() {
    open_menu
    press Enter Enter
    wait_for 'Board size'
    press Down Down Down Down Right
    wait_for 'Two against two'
    press Enter
    wait_for 'Type a move'
    enter d3-d5
    wait_for 'Green: '
}

test_a_person_at_the_plain_menu_is_told_the_choices() {
    launch 'oddboard --plain'
    wait_for 'Chinese Checkers'
    enter chinesecheckers
    wait_for 'Players: '
    enter 3
    enter human
    enter 1
    enter 1
    wait_for 'Change them?'
    enter yes
    wait_for 'anywhere: A move may end'
    enter own
    wait_for 'Hops: short long'
    enter long
    wait_for 'Finish: first places [places]'
    enter partners
    wait_for 'takes four or six players'
}

test_a_script_at_the_plain_menu_is_not_asked_for_house_rules() {
    printf '%s\n' chinesecheckers 3 human human human 'save game.odd' | oddboard --plain >said
    expect_contains "$(<game.odd)" 'players=3 rest=own marbles=10 hops=short finish=first'
    expect_equal "$(grep -c '^.Seat. "human"' game.odd)" 3
}

test_the_others_play_on_after_the_first_has_finished() {
    local said
    said=$(printf '%s\n' i13-j14 m7-k7 m9-n8 k7-i7 n8-o7 i7-h6 o7-p6 h6-g5 |
        oddboard play chinesecheckers --option finish=places --seats human,human,human \
            --position "$NEARLY_HOME")
    expect_contains "$said" 'Red is the first to finish.'
    expect_contains "$said" 'Red wins.'
    expect_contains "$said" 'place 3'
}

run_tests "$@"
