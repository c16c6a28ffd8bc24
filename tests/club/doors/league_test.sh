# A league of four, each of whom comes in another way: Web by mouse in a browser, Ssh by ssh, Full
# by `join`, and Plain by `join --plain`.
source "$(dirname "$0")/../../support/doors.sh"

# Each wins both games against those after them.
MEMBERS=(Web Ssh Full Plain)
WEB_GAMES_LEFT=6

# as MEMBER COMMAND...: at that member's screen.
as() {
    if [[ $1 == Web ]]; then in_browser "${@:2}"; else (HOME=$HOME/$1/home "${@:2}"); fi
}

open_window() {
    mkdir -p "$HOME"
    terminal new-session -d -x 100 -y 30 env TERM=xterm-256color "$@"
    terminal set -g status off
    start_control
}

close_windows() {
    as Ssh close_terminal
    as Full close_terminal
    close_everything
}

signs_in() {
    wait_for 'Paste your invitation'
    enter "$1"
}

everyone_comes() {
    local member
    local -A invitation
    for member in "${MEMBERS[@]}"; do invitation[$member]=$(invite "$member"); done
    club league takojudo "${MEMBERS[@]}"
    # A board of characters has labels, by which the test finds its squares.
    URL+="?enableSixel=false"
    open_browser
    # A browser can take minutes to start, and ssh gives only two for signing in.
    as Web signs_in "${invitation[Web]}"
    ssh_as ssh
    as Ssh open_window "${SSH[@]}" club
    as Full open_window "$ODDBOARD" join "${invitation[Full]}"
    keep_open Plain
    start Plain join "${invitation[Plain]}" --plain
    trap close_windows EXIT
    as Ssh signs_in "${invitation[Ssh]}"
}

# row_in RIVAL HEADING: sets ROW to "NUMBER. RIVAL" for such a game in the lobby that it reads.
row_in() {
    ROW=$(sed -nE "/^ ?$2( ─|\$)/,/Who is here|Standings/p" | grep -F 'Tako Judo' |
        grep -oE -m1 "[0-9]+\. $1")
}

finds_row() {
    look
    row_in "$@" <<<"$SCREEN"
}

open_by_keys() {
    eventually finds_row "$@"
    enter "open ${ROW%%.*}"
    wait_for 'Rules'
}

# A browser lags, and the rows move with each member who comes and each game that ends.
lobby_is_current() {
    look
    [[ $(awk '
        /^ ?[A-Z].* ─/ { heading = $0; next }
        heading ~ /^ ?(Your|Their) move/ && /Tako Judo/ { games++ }
        heading ~ /^ ?Who is here/ && /^[^A-Za-z]*(Web|Ssh|Full|Plain)/ { members++ }
        END { print games, members }' <<<"$SCREEN") == "$WEB_GAMES_LEFT ${#MEMBERS[@]}" ]]
}

open_by_mouse() {
    eventually lobby_is_current
    row_in "$@" <<<"$SCREEN"
    click_at 12 "$(grep -nF -m1 "$ROW" <<<"$SCREEN" | cut -d: -f1)"
    wait_for 'Rules'
}

is_told_row() {
    : >Plain.out
    tell Plain games
    pause 0.1
    row_in "$@" <Plain.out
}

open_by_lines() {
    eventually is_told_row "$@"
    tell Plain "open ${ROW%%.*}"
    await Plain 'Seat 2'
}

# open_game MEMBER RIVAL STATE
open_game() {
    case $1 in
    Web) as Web open_by_mouse "${@:2}" ;;
    Plain) open_by_lines "${@:2}" ;;
    *) as "$1" open_by_keys "${@:2}" ;;
    esac
}

sees() {
    if [[ $1 == Plain ]]; then await Plain "$2"; else as "$1" wait_for "$2"; fi
}

# does MEMBER MOVE|COMMAND
does() {
    case $1 in
    Web) as Web click_square "${2%-*}" && as Web click_square "${2#*-}" ;;
    Plain) tell Plain "$2" ;;
    *) as "$1" enter "$2" ;;
    esac
}

returns_to_lobby() {
    if [[ $1 == Web ]]; then as Web click_on Lobby; else does "$1" lobby; fi
}

# play FIRST SECOND MOVE|resign...
play() {
    local players=("$1" "$2") move turn=0 member
    open_game "$1" "$2" 'Your move'
    open_game "$2" "$1" 'Their move'
    for move in "${@:3}"; do
        does "${players[turn++ % 2]}" "$move"
        sees "${players[turn % 2]}" "$move"
    done
    for member in "$1" "$2"; do
        sees "$member" ' wins'
        returns_to_lobby "$member"
        [[ $member != Web ]] || WEB_GAMES_LEFT=$((WEB_GAMES_LEFT - 1))
    done
}

test_four_ways_in_play_one_league() {
    need_doors sshd ssh ssh-keygen ttyd chromium python3
    serve --ssh 127.0.0.1:0 --web 127.0.0.1:0
    everyone_comes
    local i rival
    short_game takojudo
    for i in 0 1 2; do
        for rival in "${MEMBERS[@]:i+1}"; do
            play "$rival" "${MEMBERS[i]}" $MOVES
            play "${MEMBERS[i]}" "$rival" c2-b3 e6-h3 f2-g1 resign
        done
    done
    expect_equal "$(club standings | tr '\t' ' ' | paste -sd,)" \
        '1 1 Web 6 6,1 2 Ssh 6 4,1 3 Full 6 2,1 4 Plain 6 0'
    club export >league.odd
    for i in {1..12}; do oddboard status --file league.odd --index "$i"; done | grep '^reason: ' >reasons
    expect_equal "$(grep -c 'cannot move' reasons) $(grep -c resign reasons)" '6 6'

    # A browser is not remembered.
    browser reload
    as Web wait_for 'Paste your invitation'
}

run_tests "$@"
