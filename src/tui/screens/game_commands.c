/* The prompt's commands on the full screen: their replies shown, and a list to pick them from. */
#include "tui/screens/game_screen.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/unicode.h"
#include "commands/commands.h"
#include "session/openers.h"
#include "tui/screens/learn.h"
#include "tui/screens/screens.h"
#include "tui/widgets/dialog.h"
#include "tui/widgets/reader.h"

/* Anything longer is read on a page of its own. */
enum { LONGEST_MESSAGE = 240 };

static void show_text(GameScreen *screen, Reply reply)
{
    if (reply.kind == REPLY_REFUSED) {
        board_screen_say(&screen->board_screen, COLOUR_ERROR, reply.text);
    } else if (reply.kind == REPLY_PAGE || string_columns(reply.text) > LONGEST_MESSAGE) {
        session_stop_clock(screen->session);
        read_markdown(screen->ui, reply.text);
    } else {
        board_screen_say(&screen->board_screen, COLOUR_TEXT, reply.text);
    }
}

static void begin_again(GameScreen *screen)
{
    screen->board_screen.history = screen->session->record.history;
    screen->board_screen.board = board_widget_new();
    board_screen_follow(&screen->board_screen, screen->ui, -1);
}

static void show_reply(GameScreen *screen, Reply reply, int length_before)
{
    Ui *ui = screen->ui;
    Session *session = screen->session;
    show_text(screen, reply);
    switch (reply.kind) {
    case REPLY_PLAYED:
    case REPLY_TRAVELLED:
        /* A step forward is worth watching; a leap is not. */
        board_screen_follow(&screen->board_screen, ui,
                            reply.kind == REPLY_PLAYED ||
                                    history_length(session->record.history) == length_before + 1
                                ? length_before
                                : -1);
        break;
    case REPLY_NEW_GAME:
        begin_again(screen);
        break;
    case REPLY_HINT:
        screen->thinking_since = 0;
        break;
    case REPLY_HELP:
        session_stop_clock(session);
        help_screen(ui);
        break;
    case REPLY_RULES:
        session_stop_clock(session);
        read_rules(ui, session->record.rules->game);
        break;
    case REPLY_LEARN:
        session_stop_thinking(session);
        session_stop_clock(session);
        screen->offers_lessons = false;
        study_screen(ui, &(Bookmark){session->record.rules->game, COURSE_LESSONS, -1});
        break;
    case REPLY_REVIEW:
        session_stop_thinking(session);
        session_stop_clock(session);
        review_screen(ui, &session->record);
        break;
    default:
        screen->is_left |= reply.kind == REPLY_MENU;
        ui->is_quitting |= reply.kind == REPLY_QUIT;
    }
}

/* After "moves SQUARE", the board shows them too. */
static void light_square_named(GameScreen *screen, const char *line)
{
    const char *square = NULL;
    const Order *order = order_of(line, &square);
    if (order && order->takes == TAKES_SQUARE && screen->board_screen.takes_moves)
        picker_choose(&screen->board_screen.board.picker, screen->session->record.rules,
                      session_position(screen->session), square);
}

bool game_obey(GameScreen *screen, const char *line)
{
    int length_before = history_length(screen->session->record.history);
    Reply reply = obey_line(screen->session, line, false);
    if (reply.kind == REPLY_QUESTION) {
        session_stop_clock(screen->session);
        bool agrees = dialog_confirm(screen->ui, reply.text);
        free(reply.text);
        reply = agrees ? obey_line(screen->session, line, true) : reply_plain(REPLY_DONE);
    }
    show_reply(screen, reply, length_before);
    light_square_named(screen, line);
    free(reply.text);
    return reply.kind != REPLY_REFUSED;
}

static void change_seat(GameScreen *screen)
{
    Session *session = screen->session;
    const Rules *rules = session->record.rules;
    const char *names[TOP_LEVEL + 1];
    for (Seat seat = 0; seat < rules->seat_count; seat++)
        names[seat] = seat_name(rules, seat);
    Seat seat = dialog_list(screen->ui, _("Which seat?"), names, rules->seat_count, 0);
    if (seat < 0)
        return;
    Text players[TOP_LEVEL + 1] = {0};
    for (int level = 0; level <= TOP_LEVEL; level++) {
        Player player = level_or_human(level);
        player_describe(&player, &players[level]);
        names[level] = text_string(&players[level]);
    }
    int level = dialog_list(screen->ui, seat_name(rules, seat), names, TOP_LEVEL + 1,
                            session->record.seats[seat].level);
    if (level >= 0) {
        Player player = level_or_human(level);
        session_set_seat(session, seat, &player);
    }
    for (int i = 0; i <= TOP_LEVEL; i++)
        text_free(&players[i]);
}

static void set_up_another(GameScreen *screen)
{
    Session *session = screen->session;
    const Game *game = session->record.rules->game;
    session_stop_thinking(session);
    if (!set_up_game(screen->ui, game))
        return;
    session_end(session);
    session_begin_chosen(session, game, screen->ui->settings);
    begin_again(screen);
}

void game_actions(GameScreen *screen)
{
    static const struct {
        const char *label;
        const char *order;
        void (*act)(GameScreen *screen);
    } ACTIONS[] = {
        {N_("Undo"), "undo", NULL},
        {N_("Redo"), "redo", NULL},
        {N_("Hint"), "hint", NULL},
        {N_("Review"), "review", NULL},
        {N_("Lessons"), "learn", NULL},
        {N_("Flip the board"), "flip", NULL},
        {N_("Change a seat"), NULL, change_seat},
        {N_("Save"), "save", NULL},
        {N_("Offer a draw"), "draw", NULL},
        {N_("Resign"), "resign", NULL},
        {N_("New game, same set-up"), "new", NULL},
        {N_("New game, seats swapped"), "rematch", NULL},
        {N_("New game, new set-up"), NULL, set_up_another},
        {N_("Menu"), "menu", NULL},
        {N_("Quit"), "quit", NULL},
    };
    const char *labels[COUNT_OF(ACTIONS)];
    for (int i = 0; i < COUNT_OF(ACTIONS); i++)
        labels[i] = _(ACTIONS[i].label);
    session_stop_clock(screen->session);
    int chosen = dialog_list(screen->ui, _("Actions"), labels, COUNT_OF(ACTIONS), 0);
    if (chosen >= 0 && ACTIONS[chosen].order)
        game_obey(screen, ACTIONS[chosen].order);
    else if (chosen >= 0)
        ACTIONS[chosen].act(screen);
}
