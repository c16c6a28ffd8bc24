# An outside engine in a seat of `play` and `match`.
source "$(dirname "$0")/../support/tap.sh"

mock() {
    echo "ugi:bash '$TESTS_DIR/support/mock_engine.sh' $1 '$PWD/log'"
}

expect_no_process_left() {
    local ids
    ids=$(awk '$1 == "pid" { print $2 }' log | paste -sd ,)
    expect_equal "$(ps -o pid= -p "$ids" || true)" ""
}

test_oddboard_plays_itself_at_every_game() {
    for game in $(games); do
        oddboard match "$game" --seats "2,ugi:'$ODDBOARD' engine $game --level 2" --games 2 >out
        expect_equal "$(awk 'END { print $1, $2 + $4 + $6 }' out)" "wins 2"
    done
}

test_the_engine_is_told_the_options() {
    oddboard match ploy --option variant=partners --games 1 \
        --seats "2,ugi:'$ODDBOARD' engine ploy --level 2,2,2" >out
    expect_contains "$(tail -1 out)" wins
}

test_a_match_names_the_engine_that_fails() {
    expect_refusal 1 "exited with status 3" match takojudo --seats "1,$(mock exit)" --games 2
    expect_refusal 1 'illegal move "a1-a2"' match takojudo --seats "1,$(mock a1-a2)" --games 2
    expect_no_process_left
}

test_the_game_is_kept_when_the_engine_fails() {
    oddboard play takojudo --seats "human,$(mock crash)" >out 2>errors <<LINES
c3-c5
seat 2 human
go
f6-f4
save kept.odd
LINES
    expect_contains "$(<errors)" "died: Killed"
    expect_same "$(oddboard status --file kept.odd)" "$(oddboard status takojudo c3-c5 f6-f4)"
    expect_no_process_left
}

test_a_record_starts_no_engine_by_itself() {
    printf '[Game "takojudo"]\n[Seat1 "%s"]\n' "$(mock c3-c4)" >game.odd
    oddboard status --file game.odd >out
    oddboard play --file game.odd >out <<<no
    [[ ! -e log ]] || fail "the engine was started"
    oddboard play --file game.odd >out <<<yes
    expect_contains "$(<log)" "go movetime"
}

run_tests "$@"
