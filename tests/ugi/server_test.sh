# `oddboard engine`, as a match runner sees it.
source "$(dirname "$0")/../support/tap.sh"

# tell GAME LINE...: the answers, without the reports of the search.
tell() {
    local game=$1
    shift
    printf '%s\n' "$@" | oddboard engine "$game" | sed '/^info depth/d'
}

open_engine() {
    coproc ENGINE { oddboard engine "$@"; }
    exec {to_engine}>&"${ENGINE[1]}" {from_engine}<&"${ENGINE[0]}"
}

# ask LINE WORD: sets `answer` to the rest of the next line that begins with WORD.
ask() {
    local word
    echo "$1" >&"$to_engine"
    while read -r -t 60 word answer <&"$from_engine"; do
        [[ $word != "$2" ]] || return 0
        [[ $word == info && $answer != string* ]] || fail "unexpected: $word $answer"
    done
    fail "no answer to: $1"
}

# Plays a game as a runner does, knowing no rules, and checks each answer against `status`.
referee() {
    local moves=() status
    open_engine "$1" --level 2 --seed 1
    while :; do
        echo "position startpos moves ${moves[*]}" >&"$to_engine"
        ask 'query gameover' response
        [[ $answer == false ]] || break
        if ((${#moves[@]} < 8)); then
            ask 'query p1turn' response
            status=$(oddboard status "$1" "${moves[@]}")
            expect_equal "$answer" "$([[ $status == *'seat: 1'* ]] && echo true || echo false)"
        fi
        ask 'go nodes 100' bestmove
        moves+=("$answer")
    done
    ask 'query result' response
    expect_contains "$(oddboard status "$1" "${moves[@]}")" \
        "result: $(sed -E 's/p(.)win/win \1/' <<<"$answer")"
    echo quit >&"$to_engine"
    wait
}

test_every_game_is_played_to_its_end() {
    for game in $(games); do referee "$game"; done
}

test_greeting_declares_the_options() {
    expect_equal "$(tell ploy ugi isready | tail -n +3)" "\
option name Level type spin default 8 min 1 max 8
option name Tenths type spin default 0 min 0 max 9
option name Threads type spin default 1 min 1 max 256
option name Hash type spin default 64 min 1 max 65536
option name Seed type spin default -1 min -1 max 2147483647
option name variant type combo default two var two var four var partners
ugiok
readyok"
}

test_every_limit_gives_one_legal_move() {
    local limit answer
    for limit in 'depth 2' 'nodes 500' 'movetime 20' 'movetime 0' infinite 'depth 1 ponder' \
        'p1time 200 p2time 200 p1inc 1 p2inc 1' 'p1time -5 p2time 0'; do
        answer=$(tell ploy 'setoption name threads value 2' 'setoption name hash value 1' \
            "go $limit" | grep ^bestmove)
        oddboard moves ploy | grep -qxF "${answer#bestmove }" || fail "$limit gave: $answer"
    done
}

test_reports_have_the_usual_fields() {
    oddboard engine takojudo <<<'go depth 2' >out
    grep -qE '^info depth 2 score cp -?[0-9]+ time [0-9]+ nodes [0-9]+ nps [0-9]+ pv [a-h]' out
}

test_an_infinite_search_answers_until_it_is_stopped() {
    for level in 1 8; do
        open_engine ploy --level "$level"
        ask $'go infinite\nisready' readyok
        ask 'query gameover' response
        ask stop bestmove
        ask $'stop\nisready' readyok
        echo quit >&"$to_engine"
        wait
    done
}

test_stop_and_quit_are_heard_behind_commands_that_wait() {
    open_engine ploy
    ask $'go depth 60\nposition startpos moves e3-e4-0\nisready' readyok
    ask $'go depth 60\nquery seat\nstop' bestmove
    oddboard moves ploy | grep -qxF "$answer"
    ask '' bestmove
    oddboard moves ploy e3-e4-0 | grep -qxF "$answer"
    ask '' response
    expect_equal "$answer" 2
    ask $'go depth 60\nuginewgame\nquit' bestmove
    wait
}

test_a_script_of_searches_is_played_out_in_order() {
    printf '%s\n' 'go depth 4' 'position startpos moves c3-c5' 'query seat' 'go depth 5' |
        oddboard engine takojudo >out
    expect_equal "$(awk '$1 == "info" { depth = $3; next } { print $1, depth }' out | xargs)" \
        "bestmove 4 response 4 bestmove 5"
}

test_a_turn_of_several_moves_stays_with_its_player() {
    expect_equal "$(tell knightthrough 'position startpos moves a:a2-b4' 'query p1turn' \
        'position startpos moves a:a2-b4 end' 'query p1turn' | xargs)" \
        "response true response false"
}

test_the_engine_applies_the_draw_by_repetition() {
    local there_and_back='c1-b1 f8-g8 b1-c1 g8-f8'
    expect_equal "$(tell takojudo "position startpos moves $there_and_back" 'query result' \
        "position startpos moves $there_and_back $there_and_back" 'query gameover' 'query result' \
        go)" "\
response none
response true
response draw
info string error: The game is over
bestmove none"
}

test_a_position_may_be_given_as_text() {
    local position
    position=$(oddboard status takojudo --option size=10 | sed -n 's/^position: //p')
    expect_equal "$(tell takojudo "position fen $position moves $(
        oddboard moves takojudo --option size=10 | tail -1
    )" 'query seat')" "response 2"
}

test_partners_are_one_side() {
    local first second
    first=$(oddboard moves ploy --option variant=partners | sed -n 1p)
    second=$(oddboard moves ploy --option variant=partners "$first" | sed -n 1p)
    expect_equal "$(tell ploy 'setoption name Variant value partners' \
        "position startpos moves $first $second" 'query seat' 'query p1turn' | xargs)" \
        "response 3 response true"
}

test_options_that_clash_give_way_or_are_refused() {
    local said
    said=$(tell takojudo 'setoption name players value 4' 'setoption name size value 8' ugi)
    expect_contains "$said" 'Four octopuses need a board of size 10'
    expect_contains "$said" 'name size type combo default 10'
}

test_a_seed_repeats_the_moves() {
    local lines=('setoption name Seed value 5' 'setoption name Level value 1' go)
    expect_same "$(tell ploy "${lines[@]}")" "$(oddboard best ploy --level 1 --seed 5 |
        sed 's/^/bestmove /')"
}

test_tenths_are_added_to_the_level() {
    local seed lines
    for seed in 1 2 3 4 5 6; do
        lines=("setoption name Seed value $seed" 'setoption name Tenths value 5'
            'setoption name Level value 1' go)
        expect_equal "$(tell ploy "${lines[@]}")" \
            "bestmove $(oddboard best ploy --level 1,5 --seed "$seed")"
    done
    expect_equal "$(echo ugi | oddboard engine ploy --level 3.7 | grep -E 'Level|Tenths' |
        cut -d' ' -f7 | xargs)" "3 7"
}

test_bad_input_is_named_and_changes_nothing() {
    local line cause
    while IFS='|' read -r line cause; do
        tell takojudo 'position startpos moves c3-c4' "$line" 'query p1turn' >out
        expect_contains "$(head -1 out)" "info string error: $cause"
        expect_equal "$(tail -n +2 out)" "response false"
    done <<LINES
position startpos moves c3-c4 f6-f5 a1-a8|Move 3, a1-a8:
position fen|The position is empty
position startpos c3-c4|The form is
position|The form is
setoption name Level value 9|Level:
setoption name size value 9|The option size cannot be
setoption name ownbook value false|There is no option "ownbook"
setoption Level 3|The form is
query weather|There is no query "weather"
%n$(printf '\033')[2J|There is no command "%n?[2J"
$(printf '%0200000d' 0)|The line is longer
$(printf '%065537d' 0)|The line is longer
$(printf '%065536d' 0)|There is no command
LINES
}

test_windows_line_ends_and_a_last_line_without_one() {
    expect_equal "$(printf 'isready\r\n\r\n  query \t p1turn' | oddboard engine ploy | xargs)" \
        "readyok response true"
}

test_a_wrong_call_is_refused() {
    expect_refusal 2 "Name a game" engine
    expect_refusal 2 "There is no level" engine ploy --level 9
}

run_tests "$@"
