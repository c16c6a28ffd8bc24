#include "games/knightthrough/knightthrough.h"

#include "base/i18n.h"
#include "model/advice.h"

/* The squares that any of `knights` could leap to. */
static uint32_t covered_by(const Rules *rules, Seat seat, uint32_t knights)
{
    uint32_t covered = 0;
    FOR_EACH_BIT (square, knights)
        covered |= ((const Tables *)rules)->leaps[seat][square];
    return covered;
}

static bool is_one_leap_from_goal(const Rules *rules, const Position *position, Seat seat)
{
    return covered_by(rules, seat, boards_of(position)->knights[goal_board(seat)][seat]) &
           far_rank(seat);
}

static void observe_attack(const Deed *deed, Remarks *remarks)
{
    Seat rival = other_seat(deed->mover);
    const uint32_t *knights = boards_of(deed->after)->knights[goal_board(deed->mover)];
    int square = move_to(deed->move) % SQUARES;
    if (is_one_leap_from_goal(deed->rules, deed->after, deed->mover))
        remark(remarks, "%s", _("It threatens to reach your goal."));
    if (!has_bit(covered_by(deed->rules, rival, knights[rival]), square))
        remark(remarks, "%s", _("It advances to a square that no enemy attacks."));
    else if (has_bit(covered_by(deed->rules, deed->mover, knights[deed->mover]), square))
        remark(remarks, "%s", _("If that knight is captured, you can capture back."));
}

static void observe_defence(const Deed *deed, Remarks *remarks)
{
    Seat rival = other_seat(deed->mover);
    const uint32_t *knights = boards_of(deed->after)->knights[goal_board(rival)];
    uint32_t guarded = covered_by(deed->rules, deed->mover, 1U << move_to(deed->move) % SQUARES);
    if (guarded & knights[rival])
        remark(remarks, _("It attacks the knight on %s."),
               name_of(lowest_bit(guarded & knights[rival])).text);
    else if (guarded & covered_by(deed->rules, rival, knights[rival]))
        remark(remarks, "%s", _("It guards a square that the enemy could leap to."));
}

static void observe(const Deed *deed, Remarks *remarks)
{
    if (deed->move == PASS) {
        remark(remarks, "%s", _("It keeps your other knights at their posts."));
        return;
    }
    Seat rival = other_seat(deed->mover);
    Cell to = move_to(deed->move);
    int board = to / SQUARES;
    if (is_one_leap_from_goal(deed->rules, deed->before, rival) &&
        !is_one_leap_from_goal(deed->rules, deed->after, rival))
        remark(remarks, "%s", _("It captures the knight that was about to win."));
    else if (has_bit(boards_of(deed->before)->knights[board][rival], to % SQUARES))
        remark(remarks, _("It captures the knight on %s."), name_of(to).text);
    if (board == goal_board(deed->mover))
        observe_attack(deed, remarks);
    else if (board == goal_board(rival))
        observe_defence(deed, remarks);
    else
        remark(remarks, _("It does no harm, for board %c decides nothing."), board_letter(board));
}

const Adviser knightthrough_adviser = {.observe = observe};
