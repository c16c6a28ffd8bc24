# In every language, nothing on a screen of 80×24 is cut short.
source "$(dirname "$0")/../support/screen.sh"
source "$(dirname "$0")/../support/languages.sh"

# expect_whole LANGUAGE ARGUMENTS
expect_whole() {
    launch "env $(in_language "$1") oddboard $2"
    wait_for ' Esc '
    expect_lacks "$(screen)" '…'
    press C-c
    wait_for 'shell$'
}

test_every_game_fits() {
    for language in $LANGUAGES; do
        for game in $(games); do expect_whole "$language" "play $game --clock 10+5"; done
        expect_whole "$language" 'play ploy --option variant=partners'
        expect_whole "$language" 'play chinesecheckers --option players=6'
    done
}

test_lessons_and_puzzles_fit() {
    for language in $LANGUAGES; do
        for game in $(games); do
            expect_whole "$language" "learn $game"
            expect_whole "$language" "puzzles $game"
        done
    done
}

run_tests "$@"
