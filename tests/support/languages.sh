# Sourced by the tests of translations, after tap.sh.

if ! grep -q 'define ENABLE_NLS' "${ODDBOARD%/*}/config.h"; then
    echo "1..0 # SKIP built without translations"
    exit
fi

LANGUAGES=$(<"$SOURCE_DIR/po/LINGUAS")

# LANGUAGE counts only in a real locale, and the machine need not have one.
LOCALES=$(mktemp -d)
trap 'rm -rf "$LOCALES"' EXIT
localedef -i en_US -f UTF-8 "$LOCALES/en_US.UTF-8"

# The variables that choose a language, for env.
in_language() {
    echo "LOCPATH=$LOCALES LC_ALL=en_US.UTF-8 LANGUAGE=$1"
}

# speaking LANGUAGE ARGUMENTS...
speaking() {
    env $(in_language "$1") "$ODDBOARD" "${@:2}"
}
