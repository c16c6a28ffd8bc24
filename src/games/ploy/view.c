#include "games/ploy/ploy.h"

#include <string.h>

#include "base/i18n.h"
#include "games/ploy/cues.h"
#include "model/figures.h"
#include "model/view.h"

static const Scale SCALES[] = {{9, 4, 7, 0}, {8, 4, 7, 0}, {8, 3, 7, 0}, {6, 3, 5, 0},
                               {6, 2, 5, 1}, {4, 2, 3, 1}, {0}};

static const char *kind_name(unsigned lines)
{
    static const char *const NAMES[] = {
        [SHIELD] = N_("shield"),
        [PROBE] = N_("probe"),
        [LANCE] = N_("lance"),
        [COMMANDER] = N_("commander"),
    };
    return kind_of(lines) <= COMMANDER ? _(NAMES[kind_of(lines)]) : _("piece");
}

static char kind_letter(unsigned lines)
{
    /* TRANSLATORS: Four different ASCII letters that stand for shield, probe, lance and commander.
     */
    const char *letters = _("SPLC");
    int kind = kind_of(lines);
    return kind <= (int)strlen(letters) ? letters[kind - SHIELD] : "012345678"[kind];
}

static Hue hue(const Rules *rules, Seat seat)
{
    static const Hue HUES[][MAX_COLOURS] = {{HUE_BLACK, HUE_WHITE},
                                            {HUE_GREEN, HUE_CORAL, HUE_YELLOW, HUE_BLUE}};
    return HUES[rules->seat_count > 2][seat];
}

static void add_seat(const Rules *rules, const Position *position, Seat seat, BoardView *view)
{
    const Board *board = board_of(position);
    char letter = colour_letters(rules)[seat];
    FOR_EACH_MEMBER (id, board->pieces[seat]) {
        bool commands = kind_of(board->lines[id]) == COMMANDER;
        view->cells[id].piece = (Piece){
            .name = kind_name(board->lines[id]),
            .owner = seat,
            .letter = (char)(commands ? letter - 'a' + 'A' : letter),
            .spokes = board->lines[id],
            .kind_letter = kind_letter(board->lines[id]),
            .is_chief = commands,
        };
        view->cells[id].is_decisive = commands && seat_in(position->winners, seat);
    }
    SeatView *shown = &view->seats[seat];
    shown->badge = letter;
    int count = set_count(&board->pieces[seat]);
    if (is_beaten(board, seat))
        format_into(shown->figure, sizeof shown->figure, "%s", _("beaten"));
    else
        format_into(shown->figure, sizeof shown->figure, ngettext("%d piece", "%d pieces", count),
                    count);
}

static void describe(const Rules *rules, const Position *position, BoardView *view)
{
    /* Black and white lines need a ground between the two, and coloured ones a dark ground. */
    add_square_board(view, SIZE, rules->seat_count == 2 ? GROUND_FELT : GROUND_SLATE);
    for (Cell id = 0; id < SQUARES; id++) {
        view->cells[id].is_shaded = false;
        view->cells[id].sign = &DOT_FIGURE;
    }
    for (Seat seat = 0; seat < rules->seat_count; seat++)
        add_seat(rules, position, seat, view);
    add_partnerships(rules, view);
}

static const char *turn_in_words(int eighths)
{
    static const char *const TURNS[DIRECTION_COUNT] = {
        [1] = N_("An eighth of a turn right."),     [2] = N_("A quarter turn right."),
        [3] = N_("Three eighths of a turn right."), [4] = N_("A half turn."),
        [5] = N_("Three eighths of a turn left."),  [6] = N_("A quarter turn left."),
        [7] = N_("An eighth of a turn left."),
    };
    return _(TURNS[eighths]);
}

static void narrate(const Rules *rules, const Position *position, Move move, Text *text)
{
    (void)rules;
    const Board *board = board_of(position);
    Cell from = move_from(move);
    Cell to = move_to(move);
    const char *kind = kind_name(board->lines[from]);
    if (from == to)
        /* TRANSLATORS: A square, then a kind of piece. How far it turns follows. */
        text_addf(text, _("On %s, the %s turns."), name_of(from).text, kind);
    else if (board->lines[to])
        text_addf(text, _("From %s, the %s captures the %s on %s."), name_of(from).text, kind,
                  kind_name(board->lines[to]), name_of(to).text);
    else
        text_addf(text, _("From %s, the %s moves to %s."), name_of(from).text, kind,
                  name_of(to).text);
    if (move_detail(move) != 0)
        text_addf(text, " %s", turn_in_words(move_detail(move)));
}

static void explain_end(const Rules *rules, const Position *position, Text *text)
{
    Variant variant = ploy_rules(rules)->variant;
    Seat loser = seat_in(position->winners, 0) ? 1 : 0;
    if (variant == VARIANT_FOUR)
        text_add(text, position->winners ? _("Every other colour is beaten.")
                                         : _("Every colour is beaten."));
    else if (variant == VARIANT_PARTNERS)
        text_addf(text, _("%s and %s are both beaten."), seat_name(rules, loser),
                  seat_name(rules, loser + 2));
    else
        text_addf(text,
                  board_of(position)->commanders[loser] == 0
                      ? _("%s has lost the commander.")
                      : _("%s has nothing left but the commander."),
                  seat_name(rules, loser));
}

const View ploy_view = {
    .scales = SCALES,
    .hue = hue,
    .describe = describe,
    .narrate = narrate,
    .explain_end = explain_end,
    .topics = ploy_topics,
    .find_cues = ploy_find_cues,
};
