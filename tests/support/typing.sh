# Sourced by the script tests that type at the prompt.

# typed 'ARGUMENTS' LINE...: the transcript, errors included.
typed() {
    local arguments=$1
    shift
    printf '%s\n' "$@" | oddboard $arguments 2>&1
}

# The same, with its wrapping undone.
typed_unwrapped() {
    typed "$@" | tr '\n' ' '
}
