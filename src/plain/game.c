#include "plain/plain.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/i18n.h"
#include "model/advice.h"
#include "model/notation.h"
#include "plain/learn/learn.h"
#include "play/orders.h"
#include "play/verdict.h"

/* How long a watcher has to press Enter between two computers' moves. */
enum { WATCHING_PACE = 700 };

static void say_standing(const Bout *bout)
{
    const Record *record = &bout->record;
    BoardView *view = view_of(record->rules, bout_position(bout));
    Text text = {0};
    for (Seat seat = 0; seat < record->rules->seat_count; seat++) {
        const SeatView *shown = &view->seats[seat];
        text_separate(&text, "; ");
        text_addf(&text, "%s (%c): %s", hue_name(shown->hue), shown->badge, shown->figure);
        if (record->time_control.base > 0)
            text_addf(&text, ", %s", clock_face(bout_time_left(bout, seat)).text);
        if (place_of(record, seat) > 0) {
            text_add(&text, ", ");
            text_addf(&text, _("place %d"), place_of(record, seat));
        }
    }
    say("%s%s%s", text_string(&text), *view->fact ? "; " : "", view->fact);
    text_free(&text);
    free(view);
}

static void show_position(const Console *console, const Bout *bout)
{
    print_board(&console->printer, &bout->record.history, bout->is_flipped);
    say_standing(bout);
    Text text = {0};
    if (record_is_over(&bout->record))
        write_verdict(&bout->record, &text);
    else
        write_draw_warning(&bout->record, &text);
    if (text.length > 0)
        say("%s", text_string(&text));
    if (console->is_interactive && record_is_over(&bout->record))
        say(_("Type \"rematch\", \"review\" or \"menu\"."));
    text_free(&text);
}

void say_moves_since(const History *history, int first)
{
    for (int i = first; i < history->length; i++) {
        const Moment *moment = &history->moments[i];
        Text words = {0};
        history->rules->game->view->narrate(history->rules, &moment->position, moment->move,
                                            &words);
        /* TRANSLATORS: A colour, a move in notation, and the same move as a sentence. */
        say(_("%s plays %s. %s"), seat_name(history->rules, moment->position.mover),
            recorded_move_name(history, i, MOVE_IN_FULL).text, text_string(&words));
        text_free(&words);
    }
}

static void introduce(const Console *console, const Bout *bout)
{
    const Rules *rules = bout->record.rules;
    say("%s", rules->game->title);
    for (Seat seat = 0; seat < rules->seat_count; seat++) {
        Text player = {0};
        bout_describe_seat(bout, seat, &player);
        say(_("Seat %d, %s: %s"), seat + 1, seat_name(rules, seat), text_string(&player));
        text_free(&player);
    }
    show_position(console, bout);
    if (bout->is_browsing)
        say(_(
            "Enter shows the next move, \"back\" the one before, and \"go\" plays on from there."));
    else if (bout_turn(bout) == TURN_HUMAN)
        say(_("Type a move such as %s, or \"rules\" or \"help\"."),
            example_move(rules, bout_position(bout)).text);
}

static void show_help(const Console *console)
{
    Text text = {0};
    text_addf(&text, "%s\n", _("Type a move in the game's notation, or one of these."));
    write_orders_help(&text);
    say_page(console, text_string(&text));
    text_free(&text);
}

static void give_hint(Bout *bout)
{
    Move move = NO_MOVE;
    Text text = {0};
    if (bout_take_thought(bout, &move, NULL))
        write_hint(bout->record.rules, bout_position(bout), move, &text);
    say("%s", text_string(&text));
    text_free(&text);
}

/* The board is drawn only where somebody is to look at it. */
static void show_moves_since(const Console *console, const Bout *bout, int first)
{
    say_moves_since(&bout->record.history, first);
    if (bout_turn(bout) != TURN_COMPUTER ||
        (console->is_interactive && bout_human_count(bout) == 0))
        show_position(console, bout);
}

static void step_aside(Console *console, Bout *bout, ReplyKind request)
{
    bout_stop_clock(bout);
    if (request == REPLY_LEARN)
        plain_study(console, &(Bookmark){bout->record.rules->game, COURSE_LESSONS, -1});
    else
        plain_review(console, &bout->record);
    if (!console->has_ended)
        show_position(console, bout);
}

/* Returns false when the player leaves the game. */
static bool show_reply(Console *console, Bout *bout, Reply reply, int length_before)
{
    const History *history = &bout->record.history;
    Problem problem;
    if (reply.kind == REPLY_REFUSED)
        complain(reply.text);
    else if (reply.kind == REPLY_PAGE)
        say_page(console, reply.text);
    else if (*reply.text)
        say("%s", reply.text);

    switch (reply.kind) {
    case REPLY_PLAYED:
    case REPLY_TRAVELLED:
    case REPLY_BOARD:
        show_moves_since(console, bout, min_int(length_before, history->length));
        break;
    case REPLY_NEW_GAME:
        introduce(console, bout);
        break;
    case REPLY_HINT:
        give_hint(bout);
        break;
    case REPLY_HELP:
        show_help(console);
        break;
    case REPLY_LEARN:
    case REPLY_REVIEW:
        step_aside(console, bout, reply.kind);
        break;
    case REPLY_RULES:
        if (!print_rules(&console->printer, history->rules->game, &problem))
            complain(problem.text);
        break;
    default:
        break;
    }
    console->has_ended |= reply.kind == REPLY_QUIT;
    return reply.kind != REPLY_QUIT && reply.kind != REPLY_MENU;
}

static bool obey(Console *console, Bout *bout, const char *line)
{
    int length_before = bout->record.history.length;
    Reply reply = obey_line(bout, line, false);
    if (reply.kind == REPLY_QUESTION) {
        bool agrees = console_confirm(console, reply.text);
        free(reply.text);
        reply = agrees ? obey_line(bout, line, true) : reply_plain(REPLY_DONE);
    }
    bool stays = show_reply(console, bout, reply, length_before);
    free(reply.text);
    return stays;
}

static void let_computer_move(const Console *console, Bout *bout)
{
    Move move = NO_MOVE;
    Problem problem;
    int length_before = bout->record.history.length;
    fflush(stdout);
    bout_think(bout);
    if (!bout_take_thought(bout, &move, &problem)) {
        complain(problem.text);
        say(_("Paused. \"go\" plays on."));
        return;
    }
    bout_run_clock(bout);
    if (!record_is_over(&bout->record))
        bout_play(bout, move);
    show_moves_since(console, bout, length_before);
}

/* A line typed while computers play each other is obeyed; an empty one pauses them. */
static bool let_watcher_speak(Console *console, Bout *bout)
{
    if (!console->is_interactive || bout_human_count(bout) > 0)
        return true;
    char *line = console_read(console, "", WATCHING_PACE);
    bool stays = !line || obey(console, bout, *line ? line : "pause");
    free(line);
    return stays;
}

static bool let_human_speak(Console *console, Bout *bout)
{
    bool was_over = record_is_over(&bout->record);
    Milliseconds time_left = bout_run_clock(bout);
    if (!was_over && record_is_over(&bout->record))
        show_position(console, bout);
    char prompt[64] = "> ";
    if (bout_turn(bout) == TURN_HUMAN && !bout->is_browsing)
        format_into(prompt, sizeof prompt, "%s> ",
                    seat_name(bout->record.rules, bout_position(bout)->mover));
    char *line = console_read(console, prompt, time_left);
    bool stays = !line || obey(console, bout, !*line && bout->is_browsing ? "next" : line);
    free(line);
    return stays;
}

void plain_play(Console *console, Bout *bout)
{
    introduce(console, bout);
    if (progress_offers_lessons(&console->progress, bout))
        say(_("New to this game? Type \"learn\" for its lessons."));
    for (bool stays = true; stays && !console->has_ended && !ferror(stdout);) {
        progress_note_bout(&console->progress, bout);
        if (*bout->warning.text)
            complain(bout->warning.text);
        *bout->warning.text = '\0';
        if (bout_needs_consent(bout)) {
            bout_pause(bout);
            stays = obey(console, bout, "go");
        } else if (bout_turn(bout) == TURN_COMPUTER) {
            bout_run_clock(bout);
            let_computer_move(console, bout);
            stays = let_watcher_speak(console, bout);
        } else {
            stays = let_human_speak(console, bout);
        }
    }
}
