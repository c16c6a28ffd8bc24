# The manual pages against the program that they describe.
source "$(dirname "$0")/../support/tap.sh"

# The first line of each tagged paragraph of a page, without its markup.
entries() {
    sed -n '/^\.T[PQ]/{n;p}' "$SOURCE_DIR/man/$1" | sed -E 's/^\.[A-Z]+ //; s/\\f.|[\\"]//g'
}

commands() {
    oddboard --help | awk '/^Commands:/, /^$/ { if (/^  [a-z]/) print $1 }'
}

flags() {
    local command
    for command in '' $(commands); do
        oddboard $command --help | awk '/^  --/ { print $1 }'
    done | sort -u
}

test_every_command_has_an_entry() {
    expect_contains "$(commands)" perft
    entries oddboard.6 >entries
    for command in $(commands); do
        grep -qE "^oddboard $command( |$)" entries || fail "man/oddboard.6 lacks $command"
    done
}

described_flags() {
    entries oddboard.6 | grep -oE -- '^(-h *, *)?--[a-z-]+' | sed 's/.*--/--/' | sort
}

test_every_option_has_an_entry() {
    expect_contains "$(flags)" --depth
    expect_equal "$(comm -23 <(flags) <(described_flags))" ""
}

test_every_entry_is_an_option() {
    for flag in $(described_flags); do
        expect_lacks "$(oddboard games "$flag" 2>&1)" "There is no option"
    done
}

test_every_command_of_the_prompt_has_an_entry() {
    entries oddboard.6 >entries
    orders=$(oddboard play ploy --plain <<<help | awk '$1 == "-" { print $2 }')
    expect_contains "$orders" undo
    for order in $orders; do
        grep -qE "^$order( |$)" entries || fail "man/oddboard.6 lacks $order"
    done
}

test_every_game_is_named() {
    for game in $(games); do
        grep -q "^\.BR oddboard-$game (6)" "$SOURCE_DIR/man/oddboard.6" || fail "no link to $game"
    done
}

test_the_example_record_is_what_the_program_reads() {
    sed -n '/^\.EX/,/^\.EE/{/^\./d;s/\\-/-/g;p}' "$SOURCE_DIR/man/oddboard-record.5" >example.odd
    expect_same "$(oddboard status --file example.odd)" "$(oddboard status tako c3-c5 f6-f4 d3-d4)"
}

test_every_known_tag_has_an_entry() {
    entries oddboard-record.5 >entries
    tags=$(sed -n '/TAG_NAMES\[KNOWN_TAGS\] =/,/;/p' "$SOURCE_DIR/src/record/tags.c" |
        grep -oE '"[A-Za-z]+"' | tr -d '"')
    expect_contains "$tags" Game
    for tag in $tags; do grep -qx "$tag" entries || fail "man/oddboard-record.5 lacks $tag"; done
}

run_tests "$@"
