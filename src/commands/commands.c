#include "commands/commands.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/names.h"
#include "base/typed.h"
#include "base/unicode.h"
#include "model/view.h"
#include "record/move_words.h"
#include "session/command_word.h"

const Order ORDERS[] = {
    {"help", "", N_("shows this help."), .request = REPLY_HELP},
    {"rules", "", N_("shows the rules of this game."), .request = REPLY_RULES},
    {"learn", "", N_("opens the lessons of this game."), .request = REPLY_LEARN},
    {"review", "", N_("goes over the game, and finds its mistakes."), .request = REPLY_REVIEW},
    {"moves", " [SQUARE]", N_("lists the legal moves, or those from one square."), TAKES_SQUARE,
     .obey = obey_moves},
    {"hint", "", N_("suggests a move."), .obey = obey_hint},
    {"undo", "", N_("takes back your last move, and the computer's answer."), .obey = obey_undo},
    {"redo", "", N_("plays it again."), .obey = obey_redo},
    {"history", "", N_("lists the moves played."), .obey = obey_history},
    {"back", "", N_("looks one move back, without changing the game."), .obey = obey_back},
    {"next", "", N_("looks one move on."), .obey = obey_next},
    {"goto", " N", N_("looks at the position after N moves."), TAKES_TEXT, .obey = obey_goto},
    {"pause", "", N_("holds the computers and the clocks."), .obey = obey_pause},
    {"go", "", N_("plays on from the position shown."), .obey = obey_go},
    {"board", "", N_("draws the board again."), .request = REPLY_BOARD},
    {"describe", "", N_("lists every piece in words."), .obey = obey_describe},
    {"flip", "", N_("turns the board round."), .obey = obey_flip},
    {"seat", " N WHO", N_("hands a seat to `human` or to a level from 1 to 8."), TAKES_SEAT,
     .obey = obey_seat},
    {"clock", " MIN+SEC|off", N_("gives each seat minutes, and seconds a move."), TAKES_TEXT,
     .obey = obey_clock},
    {"animate", " on|off", N_("switches motion on or off."), TAKES_SWITCH, .obey = obey_animate},
    {"save", " [FILE]", N_("writes a record. Every game is also saved as you play."), TAKES_FILE,
     .obey = obey_save},
    {"load", " FILE", N_("opens a record."), TAKES_FILE, .obey = obey_load},
    {"position", " [TEXT]", N_("shows the position as text, or sets one up."), TAKES_TEXT,
     .obey = obey_position},
    {"new", " [NAME=VALUE]...", N_("starts again, with the same options or these."), TAKES_OPTIONS,
     .obey = obey_new},
    {"rematch", "", N_("starts again with the seats swapped."), .obey = obey_rematch},
    {"resign", "", N_("gives up the game."), .obey = obey_resign},
    {"draw", "", N_("offers a draw."), .obey = obey_draw},
    {"menu", "", N_("goes back to the menu."), .request = REPLY_MENU},
    {"quit", "", N_("leaves Oddboard."), .request = REPLY_QUIT},
    {0},
};

const Order *order_of(const char *line, const char **argument)
{
    CommandWord word = command_word(line, argument);
    for (const Order *order = ORDERS; order->name; order++)
        if (same_name(word.text, order->name))
            return order;
    return NULL;
}

static void suggest_order(const char *line, Problem *problem)
{
    const char *names[COUNT_OF(ORDERS) - 1];
    for (int i = 0; i < COUNT_OF(names); i++)
        names[i] = ORDERS[i].name;
    suggest_command(problem, line, names, COUNT_OF(names));
}

static Reply obey_moves_typed(Session *session, const char *line)
{
    Problem problem;
    if (session_turn(session) != TURN_HUMAN) {
        if (session_turn(session) == TURN_OVER)
            problem_set(&problem, _("The game is over"));
        else
            problem_set(&problem, _("It is the computer's turn, as %s"),
                        seat_name(session->record.rules, session_position(session)->mover));
        suggest_order(line, &problem);
        return reply_refused(&problem);
    }
    MoveList turn;
    Reading reading =
        read_turn(session->record.rules, session_position(session), line, &turn, &problem);
    if (reading == READ_UNKNOWN)
        suggest_order(line, &problem);
    if (reading != READ_MOVE)
        return reply_refused(&problem);
    /* The end of the turn may be played by itself before the typed one is reached. */
    Seat seat = session_position(session)->seat;
    for (int i = 0; i < turn.count && session_position(session)->seat == seat; i++)
        session_play(session, turn.moves[i]);
    return reply_plain(REPLY_PLAYED);
}

static Reply obey_order(Session *session, const Order *order, const char *argument,
                        bool is_confirmed)
{
    if (order->takes == TAKES_NOTHING && *argument && order->request != REPLY_HELP)
        return reply_with(REPLY_REFUSED, _("\"%s\" has no use for \"%.40s\""), order->name,
                          argument);
    if (!order->obey)
        return reply_plain(order->request);
    char *trimmed = copy_part(argument, trimmed_length(argument, strlen(argument)));
    Reply reply = order->obey(&(Call){session, trimmed, is_confirmed});
    free(trimmed);
    return reply;
}

Reply obey_line(Session *session, const char *line, bool is_confirmed)
{
    if (strlen(line) > MAX_LINE_BYTES)
        return reply_with(REPLY_REFUSED, _("The line is longer than the limit of 64 KiB"));
    const char *argument = NULL;
    const Order *order = order_of(line, &argument);
    if (order)
        return obey_order(session, order, argument, is_confirmed);
    char *plain = tidy(line);
    Reply reply = *plain ? obey_moves_typed(session, plain) : reply_plain(REPLY_DONE);
    free(plain);
    return reply;
}

void write_orders_help(Text *text)
{
    text_addf(text, "\n## %s\n\n", _("Commands"));
    for (const Order *order = ORDERS; order->name; order++)
        text_addf(text, "- `%s%s` %s\n", order->name, order->operands, _(order->help));
}
