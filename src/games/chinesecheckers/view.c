#include "games/chinesecheckers/chinesecheckers.h"

#include <math.h>

#include "base/i18n.h"
#include "games/chinesecheckers/cues.h"
#include "games/chinesecheckers/figures.h"
#include "games/chinesecheckers/goal.h"
#include "model/view.h"

enum { FEWEST_MOVES_ALONE = 27 };

static const Scale SCALES[] = {{6, 2, 5, 0}, {4, 1, 3, 0}, {2, 1, 1, 0}, {0}};
static const Hue TEAM_HUES[TEAMS] = {HUE_GREEN,  HUE_RED,  HUE_TEAL,
                                     HUE_YELLOW, HUE_BLUE, HUE_PURPLE};

static Hue hue(const Rules *rules, Seat seat)
{
    return TEAM_HUES[checkers_rules(rules)->team[seat]];
}

/* A hole has the colour of the seat whose home it is in, or else of the seat that is heading there.
 * A triangle that is out of play has none. */
static Seat host_of(const ChineseCheckersRules *checkers, Cell hole)
{
    Seat heading = NO_SEAT;
    for (Seat seat = 0; seat < checkers->rules.seat_count; seat++) {
        if (set_has(&checkers->home[seat], hole))
            return seat;
        if (set_has(&checkers->goal[seat], hole))
            heading = seat;
    }
    return heading;
}

static void add_hole(const ChineseCheckersRules *checkers, const Position *position, Cell hole,
                     BoardView *view)
{
    Square square = checkers->square[hole];
    CellView *cell =
        add_cell(view, hole, square_name(square), square.file, RANKS - 1 - square.rank);
    Seat host = host_of(checkers, hole);
    cell->ground = host != NO_SEAT ? GROUND_TINT : GROUND_SLATE;
    cell->is_shaded = checkers->triangle[hole] != NO_TEAM;
    cell->sign = &HOLE_FIGURE;
    if (host != NO_SEAT)
        cell->tint = hue(&checkers->rules, host);
    Seat owner = owner_of(board_of(position), hole);
    if (owner != NO_SEAT)
        cell->piece = (Piece){.name = _("marble"),
                              .owner = owner,
                              .letter = (char)('1' + owner),
                              .figure = &MARBLE_FIGURES[owner]};
    FOR_EACH_BIT (winner, position->winners)
        cell->is_decisive |= set_has(&checkers->goal[winner], hole);
}

/* Adds the corner that lies `ahead` ranks from the centre towards the tip that is so many sixths of
 * a turn from the top, and `right` ranks to the side. */
static void add_corner(Inlay *inlay, int sixths, double ahead, double right)
{
    double angle = sixths * acos(0.5);
    inlay->corners[inlay->count].x =
        (FILES - 1) / 2.0 + sqrt(3) * (ahead * sin(angle) + right * cos(angle));
    inlay->corners[inlay->count++].y = (RANKS - 1) / 2.0 - ahead * cos(angle) + right * sin(angle);
}

/* The star runs a little outside the holes, and each point is stained as far as its triangle. */
static void add_star(const ChineseCheckersRules *checkers, BoardView *view)
{
    const double tip = 9.2;
    Inlay *star = &view->inlays[view->inlay_count++];
    for (int sixths = 0; sixths < TEAMS; sixths++) {
        add_corner(star, sixths, tip, 0);
        add_corner(star, sixths, tip / 2, tip / 2 / sqrt(3));

        Inlay *point = &view->inlays[view->inlay_count++];
        add_corner(point, sixths, (RANKS - 1) / 2.0, 0);
        const CellView *last =
            view_cell_at(view, (int)lround(point->corners[0].x), (int)lround(point->corners[0].y));
        int holes = 0;
        for (Cell hole = 0; hole < HOLES; hole++)
            holes += checkers->triangle[hole] == checkers->triangle[last->id];
        double base = tip - 0.6 - round((sqrt(8 * holes + 1) - 1) / 2);
        *point = (Inlay){.is_tinted = last->ground == GROUND_TINT, .tint = last->tint};
        add_corner(point, sixths, tip, 0);
        add_corner(point, sixths, base, (tip - base) / sqrt(3));
        add_corner(point, sixths, base, (base - tip) / sqrt(3));
    }
}

static void add_seat(const ChineseCheckersRules *checkers, const Board *board, Seat seat,
                     SeatView *shown)
{
    shown->badge = (char)('1' + seat);
    if (!seat_in(board->finished, seat))
        /* TRANSLATORS: The distance that a team's marbles still have to cover. */
        format_into(shown->figure, sizeof shown->figure, _("%d to go"),
                    chinesecheckers_distance_left(checkers, board, seat));
    else if (checkers->finish == FINISH_PARTNERS)
        format_into(shown->figure, sizeof shown->figure, "%s", _("finished"));
    else
        format_into(shown->figure, sizeof shown->figure, _("place %d"),
                    chinesecheckers_place_of(board, seat));
}

static void describe(const Rules *rules, const Position *position, BoardView *view)
{
    const ChineseCheckersRules *checkers = checkers_rules(rules);
    for (Cell hole = 0; hole < HOLES; hole++)
        add_hole(checkers, position, hole, view);
    add_star(checkers, view);
    for (int file = 0; file < FILES; file++)
        add_label(view, LABEL_FILE, file, "%c", 'a' + file);
    for (int y = 0; y < RANKS; y++)
        add_label(view, LABEL_RANK, y, "%d", RANKS - y);
    for (Seat seat = 0; seat < rules->seat_count; seat++)
        add_seat(checkers, board_of(position), seat, &view->seats[seat]);
    add_partnerships(rules, view);
    if (rules->seat_count == 1 && !checkers->long_hops)
        view->par = FEWEST_MOVES_ALONE;
}

/* The order of finishing, which is not that of the places if a seat has resigned. */
static void write_finish(int order, const char *name, Text *text)
{
    text_addf(text,
              order == 1   ? _("%s is the first to finish.")
              : order == 2 ? _("%s is the second to finish.")
              : order == 3 ? _("%s is the third to finish.")
                           : _("%s is the fourth to finish."),
              name);
}

/* The game goes on, so no result will announce the finish. */
static void announce_finishers(const Rules *rules, const Position *position, Move move, Text *text)
{
    Position after = position_after(rules, position, move);
    FOR_EACH_BIT (seat,
                  after.over ? 0 : board_of(&after)->finished & ~board_of(position)->finished) {
        text_add(text, " ");
        if (rules->races_for_places)
            write_finish(chinesecheckers_place_of(board_of(&after), seat), seat_name(rules, seat),
                         text);
        else
            text_addf(text, _("%s has finished, and waits for its partner."),
                      seat_name(rules, seat));
    }
}

static void narrate(const Rules *rules, const Position *position, Move move, Text *text)
{
    if (move == PASS) {
        text_add(text, _("No marble can move."));
        return;
    }
    const ChineseCheckersRules *checkers = checkers_rules(rules);
    Cell from = move_from(move);
    Cell to = move_to(move);
    Path path = chinesecheckers_path(checkers, board_of(position), move);
    int hops = path.length - 1;
    if (hops == 1 && !chinesecheckers_can_hop(checkers, board_of(position), from, from, to))
        text_addf(text, _("Marble from %s to %s."), name_of(checkers, from).text,
                  name_of(checkers, to).text);
    else
        text_addf(
            text,
            ngettext("Marble from %s to %s in %d hop.", "Marble from %s to %s in %d hops.", hops),
            name_of(checkers, from).text, name_of(checkers, to).text, hops);
    announce_finishers(rules, position, move, text);
}

static void explain_end(const Rules *rules, const Position *position, SeatNames names, Text *text)
{
    const ChineseCheckersRules *checkers = checkers_rules(rules);
    Seat winner = lowest_bit(position->winners);
    if (checkers->finish == FINISH_PARTNERS)
        text_add(text, _("Both partners have finished."));
    else if (checkers->finish == FINISH_PLACES && rules->seat_count > 2)
        text_addf(text, _("%s finished first, and all places are now decided."), names.of[winner]);
    else if (empty_goal_holes(checkers, board_of(position), winner) > 0)
        text_addf(text, _("The goal of %s is full, but for what is walled in."), names.of[winner]);
    else
        text_addf(text, _("The goal of %s is full."), names.of[winner]);
}

static void trace(const Rules *rules, const Position *position, Move move, Motion *motion)
{
    Path path = chinesecheckers_path(checkers_rules(rules), board_of(position), move);
    motion->piece.length = min_int(path.length, MAX_ROUTE);
    for (int i = 0; i < motion->piece.length; i++)
        motion->piece.cells[i] = path.holes[i];
}

const View chinesecheckers_view = {
    .scales = SCALES,
    .is_hexagonal = true,
    .pass_label = N_("Pass"),
    .hue = hue,
    .describe = describe,
    .narrate = narrate,
    .explain_end = explain_end,
    .trace = trace,
    .topics = chinesecheckers_topics,
    .find_cues = chinesecheckers_find_cues,
};
