# Faults that users have reported in other terminal games.
source "$(dirname "$0")/../support/screen.sh"
source "$TESTS_DIR/support/caps.sh"

wipe() {
    enter clear
    wait_until_gone exit=
}

test_mouse_mode_is_not_left_on_after_version() {
    for call in --version --help 'play --help' 'play no-such-game' 'play ploy a1-a9' resume; do
        launch "oddboard $call"
        eventually eval 'screen | grep -q "^exit=[0-9]"'
        (($(screen | grep -c .) > 2)) || fail "$call said nothing"
        expect_equal "$(terminal display -p '#{mouse_any_flag}#{mouse_sgr_flag}#{alternate_on}')" 000
        wipe
    done
    expect_terminal_restored
}

test_no_spin_on_the_end_of_input() {
    for call in '' 'play ploy' 'engine ploy'; do
        launch "(ulimit -t 20; oddboard $call </dev/null)"
        wait_for exit=0
        wipe
    done
    launch '(ulimit -t 20; oddboard play ploy --plain)'
    wait_for 'Black>'
    press C-d
    wait_for exit=0
}

test_a_start_although_settings_cannot_be_written() {
    open_terminal
    lock_home
    launch "$UNPRIVILEGED oddboard play takojudo --seats human,human"
    wait_for 'Type a move'
    enter 'animate off'
    wait_for 'Cannot make the directory'
    enter c3-c5
    wait_for 'not being saved'
    enter quit
    wait_for exit=0
}

# Prints INK/GROUND for the letters and digits that are drawn with an ink.
colour_pairs() {
    awk -v RS='\033' '
        match($0, /^\[[0-9;]*m/) {
            count = split(substr($0, 2, RLENGTH - 2), codes, ";")
            for (i = 1; i <= count || i == 1; i++) {
                code = codes[i] + 0
                value = code % 10 == 8 ? "rich" : code % 10 == 9 ? "" : code % 10
                if (code == 0) ink = ground = ""
                else if (int(code / 10) == 3) ink = value
                else if (int(code / 10) == 4) ground = value
            }
            if (ink != "" && substr($0, RLENGTH + 1) ~ /[A-Za-z0-9]/) print ink "/" ground
        }' | sort -u
}

test_pieces_are_readable_in_8_colours_and_on_a_light_background() {
    for game in $(games); do
        launch "COLORFGBG='0;15' TERM=xterm oddboard play $game"
        wait_for 'Type a move'
        pairs=$(terminal capture-pane -pe | colour_pairs)
        (($(wc -l <<<"$pairs") >= 2))
        # More than 8 colours, an ink on itself, or white or yellow on the terminal's own white.
        expect_equal "$(grep -E 'rich|^(.)/\1$|^[37]/$' <<<"$pairs")" ''
        enter quit
        wait_for exit=0
    done
}

test_the_easy_level_can_be_beaten() {
    for game in $(games); do
        tally=$(oddboard match "$game" --seats 3,1 --games 6 --seed 1 | tail -n 1)
        read -r _ wins _ _ _ losses <<<"$tally"
        ((wins > losses)) || fail "$game, level 3 against level 1: $tally"
    done
}

# Shuffling would end in a draw, by repetition or by length.
test_the_computer_does_not_shuffle_back_and_forth() {
    for game in takojudo ploy chinesecheckers; do
        expect_equal "$(oddboard match "$game" --seats 4,1 --games 2 --seed 1 | tail -n 1)" \
            'wins 2 draws 0 losses 0'
    done
}

# Alone on the board, it can finish only with all ten.
test_the_computer_leaves_no_marble_behind() {
    for level in 2 3 4; do
        oddboard match chinese --option players=1 --seats $level --games 1 --seed 1 --records $level
        expect_contains "$(oddboard status --file $level/*)" 'result: win 1'
    done
}

run_tests "$@"
