# Names that are not plain files, and records that had to be guessed at.
source "$(dirname "$0")/../support/tap.sh"

# Plays the lines of its input, and leaves what is said in `out` and `errors`.
play_lines() {
    timeout 60 "$ODDBOARD" play takojudo --seats human,human >out 2>errors
}

test_a_named_pipe_keeps_no_game_waiting() {
    mkdir -p .config/oddboard .local/state/oddboard
    mkfifo pipe .config/oddboard/settings.ini
    play_lines <<<$'load pipe\nsave pipe\nc3-c5\nsave kept'
    expect_contains "$(<errors)" "settings.ini: This is a pipe"
    expect_contains "$(<errors)" $'\npipe: This is a pipe'
    expect_contains "$(<errors)" "Cannot write pipe: This is a pipe"
    grep -q c3-c5 kept.odd
}

test_the_command_line_waits_for_a_named_pipe() {
    mkfifo pipe
    { sleep 0.1 && echo '[Game takojudo] c3-c5' >pipe; } &
    expect_contains "$(oddboard status --file pipe)" "seat: 2"
}

test_a_directory_is_no_name_for_a_game() {
    mkdir games old.odd
    play_lines <<<$'c3-c5\nsave games\nsave games/\nsave old\nload games'
    grep -q c3-c5 games.odd
    expect_contains "$(<out)" "Loaded games.odd"
    expect_contains "$(<errors)" "Cannot write games/: Is a directory"
    expect_contains "$(<errors)" "Cannot write old.odd: Is a directory"
    expect_lacks "$(<out)" "Replace"
    expect_equal "$(find games old.odd -type f)" ""
}

test_a_dangling_link_is_written_through() {
    ln -s real.odd link.odd
    ln -s gone/real.odd stray.odd
    play_lines <<<$'c3-c5\nsave link\nsave stray'
    [[ -L link.odd && -L stray.odd ]]
    grep -q c3-c5 real.odd
    expect_contains "$(<errors)" "Cannot write stray.odd: No such file"
}

test_a_warning_of_the_reader_is_told_once() {
    local warning='Line 2: "my pet line" is taken for a remark'
    printf '[Game takojudo]\nc3-c5 my pet line\n' >sent.odd
    oddboard status --file sent.odd >out 2>errors
    expect_equal "$(<errors)" "oddboard: sent.odd: $warning"
    expect_contains "$(<out)" "seat: 2"
    expect_equal "$(oddboard play --file sent.odd --seats human,human </dev/null 2>&1 | grep -cF "$warning")" 1
    expect_equal "$(oddboard replay sent.odd </dev/null 2>&1 | grep -cF "$warning")" 1
    play_lines <<<'load sent'
    expect_equal "$(cat out errors | grep -cF "$warning")" 1
}

run_tests "$@"
