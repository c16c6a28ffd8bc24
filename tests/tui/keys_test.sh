# Keys, clicks and letters as other terminals and locales send them.
source "$(dirname "$0")/../support/screen.sh"

# send BYTES, written with backslash escapes.
send() {
    press -H $(printf '%b' "$1" | od -An -v -tx1)
}

begin_game() {
    launch "$1 oddboard play takojudo --seats human,human"
    wait_for 'Type a move'
}

# Leaves the game, which is then in kept.odd.
keep_game() {
    enter 'save kept.odd'
    eventually test -e kept.odd
    enter quit
    wait_for exit=0
}

test_each_row_of_the_table_plays_its_moves() {
    local what term inputrc bytes moves
    without_animation
    while IFS=$'\1' read -r what term inputrc bytes moves; do
        echo "$what"
        rm -f kept.odd
        printf '%s\n' "$inputrc" >.inputrc
        begin_game "TERM=$term"
        send "$bytes"
        keep_game
        expect_same "$(oddboard status --file kept.odd)" "$(oddboard status takojudo $moves)"
    done < <(tail -n +2 "$TESTS_DIR/vectors/keys.tsv" | tr '\t' '\1')
}

# Drags whatever is at COLUMN on rank 3 up to rank 4, and prints the position that comes of it.
drag_up() {
    local from to
    rm -f kept.odd
    begin_game ''
    read -r _ from < <(place_of_square a3)
    read -r _ to < <(place_of_square a4)
    send '\e[M \x00!'
    mouse 0 "$1" "$from" M
    mouse 32 "$1" "$to" M
    mouse 0 "$1" "$to" m
    keep_game
    oddboard status --file kept.odd
}

# Column 95 is the byte of Backspace, and the next ones are beyond ASCII.
test_the_old_mouse_encoding_reaches_far_columns() {
    local column position
    without_animation
    open_terminal 220 40
    # The board is centred, so the window's width can put a piece at that column.
    begin_game ''
    read -r column _ < <(place_of_square e3)
    keep_game
    resize $((220 + 2 * (95 - column))) 40
    for column in 95 96; do
        position=$(TEST_MOUSE=old drag_up "$column")
        expect_contains "$position" 'seat: 2'
        expect_equal "$position" "$(drag_up "$column")"
    done
}

test_accents_in_a_latin_1_locale_are_kept() {
    localedef -i en_US -f ISO-8859-1 "$PWD/latin1" || skip "no locale can be made"
    begin_game "LOCPATH=$PWD LC_ALL=latin1"
    send 'save Zo\xeb\xe9\x7f\e[200~\xe7a\e[201~.odd\r'
    eventually test -e $'Zo\xeb\xe7a.odd'
    enter quit
    wait_for exit=0
    expect_contains "$(<.local/state/oddboard/history)" 'save Zoëça.odd'
}

test_a_line_typed_twice_is_remembered_once() {
    begin_game ''
    enter undo
    enter undo
    keep_game
    expect_equal "$(grep -c undo .local/state/oddboard/history)" 1
}

run_tests "$@"
