#include "games/ttcc4/ttcc4.h"

#include <string.h>

#include "base/i18n.h"
#include "model/grid.h"
#include "model/notation.h"

static const char PIECES[] = "NCPDncpd";
static const char SIDES[] = "wb";

enum { KINDS = DISK + 1 };

static Reading read_drop(Tokens *tokens, Move *move, Problem *problem)
{
    int column = 0;
    if (take_number(tokens, &column))
        column--;
    else if (!take_letter(tokens, &column))
        return READ_UNKNOWN;
    if (column < FIRST_CHUTE || column > LAST_CHUTE)
        return reading_if(refuse(problem, _("The chutes are c, d and e")));
    *move = make_move(NO_CELL, cell_at(0, column), 0);
    return READ_MOVE;
}

/* A square as the rulesheet gives it: row, column. */
static Reading read_pair(Tokens *tokens, Cell *cell, Problem *problem)
{
    int row = 0;
    int column = 0;
    if (!take_number(tokens, &row) || !take_number(tokens, &column))
        return READ_UNKNOWN;
    if (row < 1 || row > SIZE || column < 1 || column > SIZE)
        return reading_if(refuse(problem, _("Rows and columns run from 1 to 7")));
    *cell = cell_at(row - 1, column - 1);
    return READ_MOVE;
}

/* The rulesheet's terms, each of which also says what kind of piece moves. */
typedef struct {
    const char *word;
    Kind kind;
    int squares;
} Term;

static bool term_fits(const Position *position, const Term *term, Move move, Cell over,
                      Problem *problem)
{
    static const char *const MISMATCHES[] = {
        [KNIGHT] = N_("the piece there is a knight"),
        [CHECKER] = N_("the piece there is a checker"),
        [PAWN] = N_("the piece there is a pawn"),
        [DISK] = N_("the piece there is a disk"),
    };
    const Board *board = board_of(position);
    Cell from = move_from(move);
    Kind kind = kind_on(board, position->seat, from);
    if (has_bit(board->side[position->seat], from) && kind != term->kind)
        /* TRANSLATORS: A word of the notation, a square, and "the piece there is a knight". */
        return refuse(problem, _("%s cannot start from %s: %s"), term->word, name_of(from).text,
                      _(MISMATCHES[kind]));
    bool names_jump = term->squares == 3;
    if (term->kind == CHECKER &&
        (names_jump != is_jump(move) || (names_jump && over != target_of(CHECKER, move))))
        return refuse(
            problem,
            _("checkermove is one step; jump gives the start, the square between and the landing"));
    return true;
}

static Reading read_term(const Position *position, const Term *term, Tokens *tokens, Move *move,
                         Problem *problem)
{
    Cell cells[3] = {0};
    for (int i = 0; i < term->squares; i++) {
        Reading reading = read_pair(tokens, &cells[i], problem);
        if (reading != READ_MOVE)
            return reading;
    }
    *move = make_move(cells[0], cells[term->squares == 3 ? 2 : 1], 0);
    return reading_if(term_fits(position, term, *move, cells[1], problem));
}

static Reading read_move(const Rules *rules, const Position *position, Tokens *tokens, Move *move,
                         Problem *problem)
{
    static const Term TERMS[] = {{"knightmove", KNIGHT, 2},
                                 {"checkermove", CHECKER, 2},
                                 {"jump", CHECKER, 3},
                                 {"pawnmove", PAWN, 2}};
    (void)rules;
    if (take_word(tokens, "pass") || take_word(tokens, "noop")) {
        *move = PASS;
        return READ_MOVE;
    }
    if (take_word(tokens, "@") || take_word(tokens, "drop"))
        return read_drop(tokens, move, problem);
    for (int i = 0; i < COUNT_OF(TERMS); i++)
        if (take_word(tokens, TERMS[i].word))
            return read_term(position, &TERMS[i], tokens, move, problem);
    Square from;
    Square to;
    if (!take_square(tokens, &from) || !take_square(tokens, &to))
        return READ_UNKNOWN;
    if (!square_is_within(from, SIZE, SIZE, problem) || !square_is_within(to, SIZE, SIZE, problem))
        return READ_REFUSED;
    *move = make_move(cell_at(from.rank, from.file), cell_at(to.rank, to.file), 0);
    return READ_MOVE;
}

static void write_move(const Rules *rules, const Position *position, Move move, MoveStyle style,
                       Text *text)
{
    (void)rules;
    (void)position;
    (void)style;
    if (move == PASS)
        text_add(text, "pass");
    else if (move_from(move) == NO_CELL)
        text_addf(text, "@%c", 'a' + move_to(move));
    else
        text_addf(text, "%s-%s", name_of(move_from(move)).text, name_of(move_to(move)).text);
}

/* A captured piece has to find its home empty. */
static bool is_anothers_home(Cell cell, Seat seat, Kind kind)
{
    for (Kind owner = KNIGHT; owner < DISK; owner++)
        if (cell == home_of(other_seat(seat), owner) ||
            (cell == home_of(seat, owner) && owner != kind))
            return true;
    return false;
}

static bool place_piece(Board *board, char letter, Cell cell, Problem *problem)
{
    int index = (int)(strchr(PIECES, letter) - PIECES);
    Seat seat = index / KINDS;
    Kind kind = (Kind)(index % KINDS);
    if (is_anothers_home(cell, seat, kind))
        return refuse(problem, _("\"%c\" stands on %s, which is another piece's home"), letter,
                      name_of(cell).text);
    if (kind != DISK && board->place[seat][kind] != ABSENT)
        return refuse(problem, _("Too many pieces: there is more than one \"%c\""), letter);
    if (kind != DISK)
        board->place[seat][kind] = (uint8_t)cell;
    board->side[seat] |= bit(cell);
    return true;
}

static bool read_position(const Rules *rules, const char *text, Position *position,
                          Problem *problem)
{
    (void)rules;
    Grid grid;
    if (!grid_read(&text, PIECES, &grid, problem) ||
        !grid_has_size(&grid, SIZE, SIZE, true, problem))
        return false;
    Board *board = STATE_OF(Board, position);
    memset(board->place, ABSENT, sizeof board->place);
    FOR_EACH_BIT (cell, GRID) {
        char letter = grid.rows[cell / STRIDE][cell % STRIDE];
        if (letter != EMPTY_SQUARE && !place_piece(board, letter, cell, problem))
            return false;
    }
    Seat seat = 0;
    int step = 0;
    if (!read_seat_field(&text, SIDES, &seat, problem) ||
        !read_step_field(&text, seat, LAST_STEP, &step, problem) || !no_more_fields(text, problem))
        return false;
    board->step = (uint8_t)step;
    ttcc4_begin_turn(position, seat);
    return true;
}

static void write_position(const Rules *rules, const Position *position, Text *text)
{
    (void)rules;
    const Board *board = board_of(position);
    Grid grid = grid_empty(SIZE, SIZE);
    for (Seat seat = 0; seat < 2; seat++)
        FOR_EACH_BIT (cell, board->side[seat])
            grid.rows[cell / STRIDE][cell % STRIDE] = letter_of(seat, kind_on(board, seat, cell));
    grid_write(&grid, text);
    text_addf(text, " %c %d", SIDES[position->seat], board->step);
}

const Notation ttcc4_notation = {
    .read_move = read_move,
    .write_move = write_move,
    .read_position = read_position,
    .write_position = write_position,
};
