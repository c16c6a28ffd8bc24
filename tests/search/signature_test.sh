# The nodes that a search of fixed depth visits. Any change to pruning, ordering or evaluation moves
# them, so change a figure here only with a match that shows no loss of strength.
source "$(dirname "$0")/../support/tap.sh"

test_each_search_visits_the_nodes_that_it_did() {
    local nodes setup
    while read -r nodes setup; do
        oddboard best $setup --threads 1 --seed 1 --verbose 2>report >/dev/null
        expect_equal "$(tail -n 1 report | cut -d ' ' -f 6) $setup" "$nodes $setup"
    done <<'SIGNATURES'
9771 takojudo c3-c5 f6-f4 --depth 6
1915 takojudo --option size=12 --depth 4
3593 ploy e3-e4 --depth 5
2239 ploy --option variant=four --depth 4
634 ploy --option variant=partners --depth 4
1942 chinesecheckers l4-k5 l14-k13 --depth 6
41104 chinesecheckers --option players=6 --nodes 40000
2867 ttcc4 --depth 6
8883 knightthrough --depth 8
SIGNATURES
}

run_tests "$@"
