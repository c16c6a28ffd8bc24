/* The corners of the rules, which random games seldom reach. */
#include "support/support.h"

#include "solver/prover.h"

#define GAME "ploy"
#define FOUR "variant=four"
#define PARTNERS "variant=partners"

typedef struct {
    char text[512];
} Fen;

/* From pieces such as "e1=b170 e2=b1", with `others` on every other square. */
static Fen filled(const char *pieces, const char *others, char colour)
{
    Text text = {0};
    for (int i = 0; i < 81; i++) {
        const char square[] = {(char)('a' + i % 9), (char)('9' - i / 9), '=', '\0'};
        const char *found = strstr(pieces, square);
        const char *piece = found ? found + strlen(square) : others;
        if (i > 0)
            text_add(&text, i % 9 ? "," : "/");
        text_add_bytes(&text, piece, strcspn(piece, " "));
    }
    Fen fen;
    format_into(fen.text, sizeof fen.text, "%s %c", text_string(&text), colour);
    text_free(&text);
    return fen;
}

#define BOARD(pieces, colour) filled(pieces, "", colour).text

static void assert_verdict(const char *options, const char *position, const char *result)
{
    assert_outcome(GAME, options, position, "", position, result);
}

#define BLACK "a1=b85 a2=b1 "
#define WHITE "i9=w85 i8=w16 "

TEST(each_piece_has_its_range)
{
    const char *const board = BLACK WHITE "c1=b3 d1=b7 e1=b31 ";
    assert_move_refused(GAME, "", BOARD(board, 'b'), "c1-c4", "A probe moves at most 2");
    assert_move_refused(GAME, "", BOARD(board, 'b'), "d1-d5", "A lance moves at most 3");
    assert_move_refused(GAME, "", BOARD(board, 'b'), "a1-c1", "A commander moves only 1");
    assert_move_refused(GAME, "", BOARD(board, 'b'), "e1-e3", "more than four lines moves only 1");
    assert_move_refused(GAME, "", BOARD(board, 'b'), "e1-e2-1", "Only a shield");
    assert_move_refused(GAME, "", BOARD(board, 'b'), "c1-d3", "moves straight along");
    assert_move_refused(GAME, "", BOARD(board, 'b'), "a1-a2", "Your own piece is on a2");
    assert_move_refused(GAME, "", BOARD(board, 'b'), "a2-a2", "A piece that stays must turn");
    assert_move_refused(GAME, "", BOARD(board, 'b'), "i8-i7", "is not yours");
    assert_move_refused(GAME, "", BOARD(board, 'b'), "a1-j1", "j1 is off the board");
    assert_move_refused(GAME, "", BOARD(board, 'b'), "pass", "There is no passing");
}

TEST(a_side_is_beaten_without_a_commander_or_with_nothing_else)
{
    assert_outcome(GAME, "", BOARD(BLACK WHITE "i7=b1", 'b'), "i7-i8-2",
                   BOARD(BLACK "i9=w85 i8=b4", 'w'), "win 1");
    assert_outcome(GAME, "", BOARD(BLACK WHITE "h9=b4", 'b'), "h9-i9",
                   BOARD(BLACK "i9=b4 i8=w16", 'w'), "win 1");
    assert_outcome(GAME, "", BOARD(BLACK WHITE "h9=b4 e5=w170", 'b'), "h9-i9",
                   BOARD(BLACK "i9=b4 i8=w16 e5=w170", 'w'), "ongoing");
    assert_verdict("", BOARD(BLACK "i9=w85 i8=w170", 'b'), "win 1");
    assert_verdict("", BOARD(BLACK "i9=w31 i8=w16", 'b'), "win 1");
    assert_verdict("", BOARD(BLACK "i9=w85 i8=w255", 'b'), "ongoing");
}

TEST(of_two_beaten_sides_the_one_to_move_loses)
{
    assert_verdict("", BOARD("", 'b'), "win 2");
    assert_verdict("", BOARD("a1=b85 i9=w1", 'w'), "win 1");
    assert_verdict(PARTNERS, BOARD("", 'c'), "win 1 3");
    assert_verdict(FOUR, BOARD("", 'c'), "draw");
}

TEST(a_full_board_is_played)
{
    Record record = set_up(GAME, "", filled("a1=b85 i9=w85 i8=w16", "b1", 'b').text, "");
    MoveList legal;
    history_moves(record.history, &legal);
    /* 78 shields turn 7 ways, one of them captures with 8 turns, and the commander turns 4 ways. */
    assert_int_equal(legal.count, 78 * 7 + 8 + 4);
    Report report = search_once(record.history, &(Limits){.nodes = 3000}, NULL);
    record_play(&record, report.line[0]);
    assert_result(&record, "win 1");
    record_free(&record);
}

#define GREEN "a1=g85 a2=g1 "
#define YELLOW "i9=y85 i8=y16 "
#define BLUE "i1=b85 i2=b1 "

TEST(among_four_the_captor_of_a_commander_takes_over)
{
    assert_outcome(GAME, FOUR, BOARD(GREEN YELLOW BLUE "a9=c85 b9=c3 a8=g1", 'g'), "a8-a9",
                   BOARD(GREEN YELLOW BLUE "a9=g1 b9=g3", 'y'), "ongoing");
    assert_outcome(GAME, FOUR, BOARD(GREEN YELLOW BLUE "a9=c3 b9=c85 a8=g1", 'g'), "a8-a9",
                   BOARD(GREEN YELLOW BLUE "a9=g1", 'y'), "ongoing");
    assert_outcome(GAME, FOUR, BOARD(GREEN "a9=c85 b9=c3 a8=g1", 'g'), "a8-a9",
                   BOARD(GREEN "a9=g1 b9=g3", 'g'), "win 1");
}

TEST(pieces_that_were_set_up_without_a_commander_are_not_taken_over)
{
    assert_outcome(GAME, FOUR, BOARD(GREEN YELLOW "a9=c1 b9=c3 a8=g1", 'g'), "a8-a9",
                   BOARD(GREEN YELLOW "a9=g1 b9=c3", 'y'), "ongoing");
}

#define CORAL "a9=c85 a8=c16 "

TEST(a_partner_blocks_and_a_beaten_colour_moves_what_it_has)
{
    const char *const board = CORAL YELLOW BLUE "i7=g1";
    assert_move_refused(GAME, PARTNERS, BOARD(board, 'g'), "i7-i8", "partner's piece on i8");
    assert_move_refused(GAME, PARTNERS, BOARD(board, 'g'), "i8-i8-1", "is not yours");
    assert_outcome(GAME, PARTNERS, BOARD(board, 'g'), "i7-i7-1",
                   BOARD(CORAL YELLOW BLUE "i7=g2", 'c'), "ongoing");
}

TEST(a_partner_stands_in_for_a_colour_that_cannot_move)
{
    assert_outcome(GAME, PARTNERS, BOARD(CORAL YELLOW BLUE, 'g'), "i8-i7 a8-a7 i7-i6",
                   BOARD("a9=c85 a7=c16 i9=y85 i6=y16 " BLUE, 'b'), "ongoing");
    const char *const walled_in = CORAL YELLOW BLUE "a1=g255 a2=y1 b1=y1 b2=y1";
    Record record = set_up(GAME, PARTNERS, BOARD(walled_in, 'g'), "");
    assert_int_equal(history_position(record.history)->seat, 0);
    assert_int_equal(history_position(record.history)->mover, 2);
    record_free(&record);
}

TEST(a_team_loses_when_both_its_colours_are_beaten)
{
    assert_outcome(GAME, PARTNERS, BOARD(GREEN "a9=c85 b9=c3 a8=g1 i1=b1", 'g'), "a8-a9",
                   BOARD(GREEN "a9=g1 b9=c3 i1=b1", 'c'), "win 1 3");
    assert_verdict(PARTNERS, BOARD(BLUE, 'c'), "win 2 4");
}

TEST(a_position_that_cannot_be_played_is_refused)
{
    assert_position_refused(GAME, "", BOARD("c3=b0", 'b'), "c3: A piece is a colour and a mask");
    assert_position_refused(GAME, "", BOARD("c3=b1w1", 'b'), "c3: A piece is a colour and a mask");
    assert_position_refused(GAME, "", BOARD("c3=17", 'b'), "c3: There is no such colour");
    assert_position_refused(GAME, "", BOARD(GREEN, 'b'), "choose variant=four or variant=partners");
    assert_position_refused(GAME, FOUR, BOARD(WHITE, 'g'), "the colours are the letters gcyb");
    assert_position_refused(GAME, FOUR, BOARD(GREEN, 'w'), "There is no side \"w\"");
}

RUN_TESTS(cmocka_unit_test(each_piece_has_its_range),
          cmocka_unit_test(a_side_is_beaten_without_a_commander_or_with_nothing_else),
          cmocka_unit_test(of_two_beaten_sides_the_one_to_move_loses),
          cmocka_unit_test(a_full_board_is_played),
          cmocka_unit_test(among_four_the_captor_of_a_commander_takes_over),
          cmocka_unit_test(pieces_that_were_set_up_without_a_commander_are_not_taken_over),
          cmocka_unit_test(a_partner_blocks_and_a_beaten_colour_moves_what_it_has),
          cmocka_unit_test(a_partner_stands_in_for_a_colour_that_cannot_move),
          cmocka_unit_test(a_team_loses_when_both_its_colours_are_beaten),
          cmocka_unit_test(a_position_that_cannot_be_played_is_refused))
