# An engine that misbehaves on "go". Usage: mock_engine.sh FAULT [LOG]
# LOG gets the id of each process, as "pid ID", and every line that the engine is sent.
fault=$1
log=${2:-/dev/null}
echo "pid $$" >>"$log"

misbehave() {
    case $fault in
    exit) exit 3 ;;
    crash) kill -KILL $$ ;;
    hang)
        trap '' TERM HUP INT
        sleep 600 &
        echo "pid $!" >>"$log"
        wait
        ;;
    chatter) while :; do echo 'info string still here' && sleep 0.01; done ;;
    flood) yes "info string $(printf '%0500d' 0)" ;;
    endless) cat /dev/zero ;;
    await-stop) ;;
    late-*) sleep 0.15 && echo "bestmove ${fault#late-}" ;;
    signalled) kill -TERM $$ && exit 4 ;;
    *) printf 'info depth 7 score cp 0\r\nbestmove %b\r\n' "$fault" ;;
    esac
}

while read -r command rest; do
    echo "$command${rest:+ $rest}" >>"$log"
    case $command in
    ugi)
        [[ $fault == mute ]] && continue
        echo 'id name Mock'
        echo 'option name Size type combo default 8 var 8 var 10'
        echo 'option name Threads type spin default 1 min 1 max 8'
        echo ugiok
        ;;
    isready) echo readyok ;;
    go) misbehave ;;
    stop) [[ $fault == await-stop ]] && echo 'bestmove c3-c4' ;;
    quit) exit ;;
    esac
done
