# What Tab offers in bash and in zsh.
source "$(dirname "$0")/../support/tap.sh"
export PATH=${ODDBOARD%/*}:$PATH

# The last word of the line, as each of bash's candidates would leave it.
offers_in_bash() {
    local word=${1##* } part candidate
    part=${word##*[:=]}
    source "$SOURCE_DIR/completions/oddboard"
    COMP_LINE=$1 COMP_POINT=${#1}
    set +e
    _oddboard oddboard "$part"
    for candidate in "${COMPREPLY[@]}"; do echo "${word%"$part"}$candidate"; done | paste -sd ' '
}

test_bash_offers_commands_flags_and_games() {
    expect_equal "$(offers_in_bash 'oddboard per')" perft
    expect_equal "$(offers_in_bash 'oddboard --ver')" --version
    expect_equal "$(offers_in_bash 'oddboard perft --')" "--option --position --file --index --code --depth --help"
    expect_same "$(offers_in_bash 'oddboard moves ')" "$(oddboard games | cut -f1 | xargs)"
    expect_equal "$(offers_in_bash 'oddboard best --time 5 --verbose t')" "takojudo ttcc4"
    expect_equal "$(offers_in_bash 'oddboard best --time ')" ""
    expect_equal "$(offers_in_bash 'oddboard engine ploy ')" ""
}

test_bash_offers_values() {
    expect_equal "$(offers_in_bash 'oddboard moves tako --option end')" "ending=sight ending=pin"
    expect_equal "$(offers_in_bash 'oddboard moves ploy --option=variant=f')" \
        --option=variant=four
    expect_equal "$(offers_in_bash 'oddboard play ploy --seats 3,h')" 3,human
    touch one.odd one.txt
    expect_equal "$(offers_in_bash 'oddboard status --file on')" one.odd
}

test_bash_offers_legal_moves() {
    expect_equal "$(offers_in_bash 'oddboard status knight a:a1-b3 b:a2')" "b:a2-b4 b:a2-c3"
    local position='7/7/N5p/C5c/P5n/7/7 b 2'
    expect_same "$(offers_in_bash "oddboard status ttcc4 --position '$position' ")" \
        "$(oddboard moves ttcc4 --position "$position" | xargs)"
}

# The line after Tab in an interactive zsh.
line_in_zsh() {
    cat >.zshrc <<RC
fpath=('$SOURCE_DIR/completions' \$fpath)
autoload compinit && compinit -u
report() { print -r -- "\$BUFFER" >line; print finished; }
zle -N report
bindkey '^G' report
PS1=ready
RC
    TERM=vt100 ZDOTDIR=$PWD timeout 60 zsh -f -c '
        zmodload zsh/zpty
        zpty shell zsh -di
        zpty -r shell output "*ready*"
        zpty -w -n shell "$1"$'\''\t\a'\''
        zpty -r shell output "*finished*"
        zpty -d shell' zsh "$1"
    sed 's/ $//' line
}

if command -v zsh >/dev/null; then
    test_zsh_completes() {
        local typed rest
        touch one.odd one.txt
        while IFS='|' read -r typed rest; do
            expect_equal "$(line_in_zsh "oddboard $typed")" "oddboard $typed$rest"
        done <<LINES
per|ft
--vers|ion
perft --dep|th=
best --time 5 kn|ightthrough
moves ploy --option variant=f|our
status --file on|e.odd
status knight a:a1-b3 b:a2-c|3
status tako --option size=10 d1-a4 d10-a1|0
LINES
    }
fi

run_tests "$@"
