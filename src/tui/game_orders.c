/* The prompt's commands on the full screen: their replies shown, and a list to pick them from. */
#include "tui/game_screen.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/unicode.h"
#include "play/openers.h"
#include "play/orders.h"
#include "tui/dialog.h"
#include "tui/learn/learn.h"
#include "tui/reader.h"
#include "tui/screens.h"

/* Anything longer is read on a page of its own. */
enum { LONGEST_MESSAGE = 240 };

static void show_text(GameScreen *screen, Reply reply)
{
    if (reply.kind == REPLY_REFUSED) {
        stage_say(&screen->stage, COLOUR_ERROR, reply.text);
    } else if (reply.kind == REPLY_PAGE || string_columns(reply.text) > LONGEST_MESSAGE) {
        bout_stop_clock(screen->bout);
        read_markdown(screen->ui, reply.text);
    } else {
        stage_say(&screen->stage, COLOUR_TEXT, reply.text);
    }
}

static void begin_again(GameScreen *screen)
{
    screen->stage.pane = pane_new();
    stage_follow(&screen->stage, screen->ui, -1);
}

static void show_reply(GameScreen *screen, Reply reply, int length_before)
{
    Ui *ui = screen->ui;
    Bout *bout = screen->bout;
    show_text(screen, reply);
    switch (reply.kind) {
    case REPLY_PLAYED:
    case REPLY_TRAVELLED:
        /* A step forward is worth watching; a leap is not. */
        stage_follow(&screen->stage, ui,
                     reply.kind == REPLY_PLAYED || bout->record.history.length == length_before + 1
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
        bout_stop_clock(bout);
        help_screen(ui);
        break;
    case REPLY_RULES:
        bout_stop_clock(bout);
        read_rules(ui, bout->record.rules->game);
        break;
    case REPLY_LEARN:
        bout_stop_thinking(bout);
        bout_stop_clock(bout);
        screen->offers_lessons = false;
        study_screen(ui, &(Bookmark){bout->record.rules->game, COURSE_LESSONS, -1});
        break;
    case REPLY_REVIEW:
        bout_stop_thinking(bout);
        bout_stop_clock(bout);
        review_screen(ui, &bout->record);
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
    if (order && order->takes == TAKES_SQUARE && screen->stage.takes_moves)
        picker_choose(&screen->stage.pane.picker, screen->bout->record.rules,
                      bout_position(screen->bout), square);
}

bool game_obey(GameScreen *screen, const char *line)
{
    int length_before = screen->bout->record.history.length;
    Reply reply = obey_line(screen->bout, line, false);
    if (reply.kind == REPLY_QUESTION) {
        bout_stop_clock(screen->bout);
        bool agrees = dialog_confirm(screen->ui, reply.text);
        free(reply.text);
        reply = agrees ? obey_line(screen->bout, line, true) : reply_plain(REPLY_DONE);
    }
    show_reply(screen, reply, length_before);
    light_square_named(screen, line);
    free(reply.text);
    return reply.kind != REPLY_REFUSED;
}

static void change_seat(GameScreen *screen)
{
    Bout *bout = screen->bout;
    const Rules *rules = bout->record.rules;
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
                            bout->record.seats[seat].level);
    if (level >= 0) {
        Player player = level_or_human(level);
        bout_set_seat(bout, seat, &player);
    }
    for (int i = 0; i <= TOP_LEVEL; i++)
        text_free(&players[i]);
}

static void set_up_another(GameScreen *screen)
{
    Bout *bout = screen->bout;
    const Game *game = bout->record.rules->game;
    bout_stop_thinking(bout);
    if (!set_up_game(screen->ui, game))
        return;
    bout_end(bout);
    bout_begin_chosen(bout, game, screen->ui->settings);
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
    bout_stop_clock(screen->bout);
    int chosen = dialog_list(screen->ui, _("Actions"), labels, COUNT_OF(ACTIONS), 0);
    if (chosen >= 0 && ACTIONS[chosen].order)
        game_obey(screen, ACTIONS[chosen].order);
    else if (chosen >= 0)
        ACTIONS[chosen].act(screen);
}
