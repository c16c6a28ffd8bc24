# What `solve` prints. The proofs themselves are tested in search/solver_test.c.
source "$(dirname "$0")/../support/tap.sh"

test_a_win_has_its_move_and_turns() {
    expect_equal "$(oddboard solve ttcc4 --position '2D4/4C2/7/5pc/1N1Pd2/4n2/3dd2 w 29')" \
        $'value: win\nmove: e2-d3\nturns: 2'
}

test_a_loss_counts_the_winners_turns() {
    local answer
    answer=$(oddboard solve ttcc4 --position '2d4/2dn3/2Dc1Np/2C4/7/2PD3/3d3 b 32')
    expect_contains "$answer" $'value: loss\nmove: '
    expect_contains "$answer" $'\nturns: 3'
}

test_a_draw_has_no_turns() {
    expect_equal "$(oddboard solve ttcc4 --position '4D2/3D3/1Cnd2p/3Dc2/3N3/2Pd3/2dD3 b 34')" \
        $'value: draw\nmove: c3-d5'
}

test_an_unknown_value_says_how_far_it_looked() {
    local answer
    answer=$(oddboard solve ttcc4 --depth 4)
    expect_contains "$answer" $'value: unknown\nmove: '
    expect_contains "$answer" $'\nsearched: 4'
    expect_contains "$(oddboard solve ploy --time 20)" 'value: unknown'
}

test_refusals() {
    expect_refusal 1 'The game is over' solve ttcc4 --position '4D2/7/7/3N1p1/1P1C1c1/4n2/2ddD2 w 29' @d
    expect_refusal 2 'at least 1' solve ttcc4 --depth 0
}

run_tests "$@"
