#include "games/knightthrough/knightthrough.h"

#include <string.h>

#include "base/i18n.h"
#include "model/grid.h"
#include "model/notation.h"

static const char PIECES[] = "Nn";
static const char SIDES[] = "wb";

static Reading read_move(const Rules *rules, const Position *position, Tokens *tokens, Move *move,
                         Problem *problem)
{
    (void)rules;
    (void)position;
    if (take_word(tokens, "end") || take_word(tokens, "tick")) {
        *move = PASS;
        return READ_MOVE;
    }
    take_word(tokens, "move");
    int board = 0;
    Square from;
    Square to;
    if (take_square(tokens, &from)) {
        if (!take_square(tokens, &to))
            return READ_UNKNOWN;
        return reading_if(refuse(problem, _("Which board? Put its letter first, as in a:%s-%s"),
                                 square_name(from).text, square_name(to).text));
    }
    if (!take_letter(tokens, &board) || !take_square(tokens, &from) || !take_square(tokens, &to))
        return READ_UNKNOWN;
    if (board >= BOARDS)
        return reading_if(refuse(problem, _("The boards are a, b and c")));
    if (!square_is_within(from, FILES, RANKS, problem) ||
        !square_is_within(to, FILES, RANKS, problem))
        return READ_REFUSED;
    Cell corner = board * SQUARES;
    *move =
        make_move(corner + from.rank * FILES + from.file, corner + to.rank * FILES + to.file, 0);
    return READ_MOVE;
}

static void write_move(const Rules *rules, const Position *position, Move move, MoveStyle style,
                       Text *text)
{
    (void)rules;
    (void)position;
    (void)style;
    if (move == PASS)
        text_add(text, "end");
    else
        text_addf(text, "%c:%s-%s", board_letter(board_of_move(move)),
                  name_of(move_from(move)).text, name_of(move_to(move)).text);
}

static char *letter_on(Grid *grid, int square)
{
    return &grid->rows[RANKS - 1 - square / FILES][square % FILES];
}

static bool read_board(const char **cursor, uint32_t knights[2], Problem *problem)
{
    Grid grid;
    if (!grid_read(cursor, PIECES, &grid, problem) ||
        !grid_has_size(&grid, FILES, RANKS, false, problem))
        return false;
    for (Seat seat = 0; seat < 2; seat++) {
        for (int square = 0; square < SQUARES; square++)
            knights[seat] |= (uint32_t)(*letter_on(&grid, square) == PIECES[seat]) << square;
        if (count_bits(knights[seat]) > KNIGHTS)
            return refuse(problem, _("Too many pieces: there are more than 6 of \"%c\""),
                          PIECES[seat]);
    }
    return true;
}

static bool read_played(const char **cursor, Boards *boards, Problem *problem)
{
    Field field = next_field(cursor);
    if (strcmp(field.text, "-") == 0)
        return true;
    for (const char *letter = field.text; *letter; letter++) {
        int board = *letter - 'a';
        if (board < 0 || board >= BOARDS || has_bit(boards->played, board))
            return refuse(problem,
                          _("The boards played are some of a, b and c, or \"-\", not \"%s\""),
                          field.text);
        boards->played |= (uint8_t)bit(board);
    }
    return true;
}

static bool read_position(const Rules *rules, const char *text, Position *position,
                          Problem *problem)
{
    (void)rules;
    Boards *boards = STATE_OF(Boards, position);
    for (int board = 0; board < BOARDS; board++) {
        if (!read_board(&text, boards->knights[board], problem))
            return refuse_at(problem, _("Board %c"), board_letter(board));
        if ((*text == ',') != (board < BOARDS - 1))
            return refuse(problem, _("A position has three boards, joined by commas"));
        text += *text == ',';
    }
    Seat seat = 0;
    int step = 0;
    if (!read_seat_field(&text, SIDES, &seat, problem) || !read_played(&text, boards, problem) ||
        !read_step_field(&text, seat, LAST_STEP, &step, problem) || !no_more_fields(text, problem))
        return false;
    boards->step = (uint8_t)step;
    knightthrough_give_move(position, seat);
    return true;
}

static void write_position(const Rules *rules, const Position *position, Text *text)
{
    (void)rules;
    const Boards *boards = boards_of(position);
    for (int board = 0; board < BOARDS; board++) {
        Grid grid = grid_empty(FILES, RANKS);
        for (Seat seat = 0; seat < 2; seat++)
            FOR_EACH_BIT (square, boards->knights[board][seat])
                *letter_on(&grid, square) = PIECES[seat];
        grid_write(&grid, text);
        text_add(text, board < BOARDS - 1 ? "," : " ");
    }
    text_addf(text, "%c %s", SIDES[position->seat], boards->played ? "" : "-");
    FOR_EACH_BIT (board, boards->played)
        text_add_char(text, board_letter(board));
    text_addf(text, " %d", boards->step);
}

const Notation knightthrough_notation = {
    .read_move = read_move,
    .write_move = write_move,
    .read_position = read_position,
    .write_position = write_position,
};
