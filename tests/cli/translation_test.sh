# The program in each of its languages.
source "$(dirname "$0")/../support/tap.sh"
source "$(dirname "$0")/../support/languages.sh"

expect_to_fit() {
    expect_equal "$(grep -E '^.{81}' <<<"$1" || true)" ""
}

test_messages_are_translated() {
    expect_contains "$(speaking de status takojudo c3-c4 f6-f5 c4-c3 2>&1)" \
        "Der Tentakel auf c4 sieht seinen Kopf nicht"
    expect_contains "$(speaking es status ploy e3-e5 2>&1)" "Un escudo solo avanza 1 casilla"
    expect_contains "$(speaking pt_BR status ploy e3-e5 2>&1)" "Um escudo anda só 1 casa"
}

test_an_unknown_language_gets_english() {
    expect_same "$(speaking tlh rules ploy)" "$(oddboard rules ploy)"
}

test_script_output_is_the_same_in_every_language() {
    local drawn='c1-b1 f8-g8 b1-c1 g8-f8 c1-b1 f8-g8 b1-c1 g8-f8'
    for language in $LANGUAGES; do
        for call in games 'moves knightthrough' 'moves ttcc4' "status takojudo $drawn" \
            'best ploy --level 3 --seed 1' 'perft ploy --depth 2' 'solve ttcc4 --depth 2' \
            'match ttcc4 --seats 1,2 --games 4 --seed 1'; do
            expect_same "$(speaking "$language" $call)" "$(oddboard $call)"
        done
        call=$'ugi\nposition startpos moves e3-e5'
        expect_same "$(speaking "$language" engine ploy <<<"$call")" \
            "$(oddboard engine ploy <<<"$call")"
    done
}

test_help_fits_eighty_columns() {
    commands=$(oddboard --help | awk '/^Commands:/, /^$/ { if (/^  [a-z]/) print $1 }')
    for language in $LANGUAGES; do
        for command in '' $commands; do expect_to_fit "$(speaking "$language" $command --help)"; done
    done
}

test_rules_are_translated_and_fit() {
    for language in $LANGUAGES; do
        for game in $(games); do
            rules=$(speaking "$language" rules "$game")
            expect_to_fit "$rules"
            [[ $rules != "$(oddboard rules "$game")" ]] || fail "$game is not in $language"
        done
    done
}

test_lessons_are_translated() {
    expect_contains "$(speaking de learn ploy </dev/null)" "Folge den Linien"
    expect_contains "$(speaking es learn ttcc4 </dev/null)" "El peón"
    expect_contains "$(speaking pt learn knightthrough </dev/null)" "O salto"
}

# What a translator must leave alone: the kinds of block, the fenced lines and the `code`.
skeleton() {
    awk '/^```/ { fenced = !fenced } fenced { print; next } /^(#+|-) / { print $1 }' "$1"
    grep -v '^```' "$1" | tr -s ' \n' ' ' | { grep -o '`[^`]*`' || true; } | sort
}

test_translated_texts_keep_their_shape() {
    for english in "$SOURCE_DIR"/data/*/*.md; do
        for language in $LANGUAGES; do
            diff <(skeleton "$english") <(skeleton "${english%/*}/$language/${english##*/}")
        done
    done
}

run_tests "$@"
