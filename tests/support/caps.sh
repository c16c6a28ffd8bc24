# Caps on what a test's programs may use. Processor time does not depend on the machine's load.

is_sanitized() {
    grep -qE '__(asan|tsan)_init' "$ODDBOARD"
}

# cap MEGABYTES SECONDS. Sanitizers reserve terabytes and are slow, so they get more of both.
cap() {
    if is_sanitized; then
        ulimit -t $((10 * $2))
    else
        ulimit -v $(($1 * 1024)) -t "$2"
    fi
}

# Makes the home read-only, and sets UNPRIVILEGED to the words that make even root obey that.
lock_home() {
    UNPRIVILEGED=
    ((EUID != 0)) || UNPRIVILEGED='setpriv --bounding-set=-dac_override --inh-caps=-dac_override'
    chmod -R a-w "$HOME"
    $UNPRIVILEGED sh -c '! touch probe' 2>/dev/null || skip 'permissions do not bind here'
}
