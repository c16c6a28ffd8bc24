#include "plain/plain.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/i18n.h"
#include "commands/commands.h"
#include "model/advice.h"
#include "model/notation.h"
#include "plain/learn/learn.h"
#include "record/verdict.h"

/* How long a watcher has to press Enter between two computers' moves. */
enum { WATCHING_PACE = 700 };

static void say_standing(const Session *session)
{
    const Record *record = &session->record;
    BoardView *view = view_of(record->rules, session_position(session));
    Text text = {0};
    for (Seat seat = 0; seat < record->rules->seat_count; seat++) {
        const SeatView *shown = &view->seats[seat];
        text_separate(&text, "; ");
        text_addf(&text, "%s (%c): %s", hue_name(shown->hue), shown->badge, shown->figure);
        if (record->time_control.base > 0)
            text_addf(&text, ", %s", clock_face(session_time_left(session, seat)).text);
        if (place_of(record, seat) > 0) {
            text_add(&text, ", ");
            text_addf(&text, _("place %d"), place_of(record, seat));
        }
    }
    say("%s%s%s", text_string(&text), *view->fact ? "; " : "", view->fact);
    text_free(&text);
    free(view);
}

static void show_position(const Console *console, const Session *session)
{
    print_board(&console->printer, session->record.history, session->is_flipped);
    say_standing(session);
    Text text = {0};
    if (record_is_over(&session->record))
        write_verdict(&session->record, &text);
    else
        write_draw_warning(&session->record, &text);
    if (text.length > 0)
        say("%s", text_string(&text));
    if (console->is_interactive && record_is_over(&session->record))
        say(_("Type \"rematch\", \"review\" or \"menu\"."));
    text_free(&text);
}

void say_moves_since(const History *history, int first)
{
    for (int i = first; i < history_length(history); i++) {
        const Ply *ply = history_ply(history, i);
        Text words = {0};
        history_rules(history)->game->view->narrate(history_rules(history), &ply->position,
                                                    ply->move, &words);
        /* TRANSLATORS: A colour, a move in notation, and the same move as a sentence. */
        say(_("%s plays %s. %s"), seat_name(history_rules(history), ply->position.mover),
            recorded_move_name(history, i, MOVE_IN_FULL).text, text_string(&words));
        text_free(&words);
    }
}

static void introduce(const Console *console, const Session *session)
{
    const Rules *rules = session->record.rules;
    say("%s", rules->game->title);
    for (Seat seat = 0; seat < rules->seat_count; seat++) {
        Text player = {0};
        session_describe_seat(session, seat, &player);
        say(_("Seat %d, %s: %s"), seat + 1, seat_name(rules, seat), text_string(&player));
        text_free(&player);
    }
    show_position(console, session);
    if (session->is_browsing)
        say(_(
            "Enter shows the next move, \"back\" the one before, and \"go\" plays on from there."));
    else if (session_turn(session) == TURN_HUMAN)
        say(_("Type a move such as %s, or \"rules\" or \"help\"."),
            example_move(rules, session_position(session)).text);
}

static void show_help(const Console *console)
{
    Text text = {0};
    text_addf(&text, "%s\n", _("Type a move in the game's notation, or one of these."));
    write_orders_help(&text);
    say_page(console, text_string(&text));
    text_free(&text);
}

static void give_hint(Session *session)
{
    Move move = NO_MOVE;
    Text text = {0};
    if (session_take_thought(session, &move, NULL))
        write_hint(session->record.rules, session_position(session), move, &text);
    say("%s", text_string(&text));
    text_free(&text);
}

/* The board is drawn only where somebody is to look at it. */
static void show_moves_since(const Console *console, const Session *session, int first)
{
    say_moves_since(session->record.history, first);
    if (session_turn(session) != TURN_COMPUTER ||
        (console->is_interactive && session_human_count(session) == 0))
        show_position(console, session);
}

static void step_aside(Console *console, Session *session, ReplyKind request)
{
    session_stop_clock(session);
    if (request == REPLY_LEARN)
        plain_study(console, &(Bookmark){session->record.rules->game, COURSE_LESSONS, -1});
    else
        plain_review(console, &session->record);
    if (!console->has_ended)
        show_position(console, session);
}

/* Returns false when the player leaves the game. */
static bool show_reply(Console *console, Session *session, Reply reply, int length_before)
{
    const History *history = session->record.history;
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
        show_moves_since(console, session, min_int(length_before, history_length(history)));
        break;
    case REPLY_NEW_GAME:
        introduce(console, session);
        break;
    case REPLY_HINT:
        give_hint(session);
        break;
    case REPLY_HELP:
        show_help(console);
        break;
    case REPLY_LEARN:
    case REPLY_REVIEW:
        step_aside(console, session, reply.kind);
        break;
    case REPLY_RULES:
        if (!print_rules(&console->printer, history_rules(history)->game, &problem))
            complain(problem.text);
        break;
    default:
        break;
    }
    console->has_ended |= reply.kind == REPLY_QUIT;
    return reply.kind != REPLY_QUIT && reply.kind != REPLY_MENU;
}

static bool obey(Console *console, Session *session, const char *line)
{
    int length_before = history_length(session->record.history);
    Reply reply = obey_line(session, line, false);
    if (reply.kind == REPLY_QUESTION) {
        bool agrees = console_confirm(console, reply.text);
        free(reply.text);
        reply = agrees ? obey_line(session, line, true) : reply_plain(REPLY_DONE);
    }
    bool stays = show_reply(console, session, reply, length_before);
    free(reply.text);
    return stays;
}

static void let_computer_move(const Console *console, Session *session)
{
    Move move = NO_MOVE;
    Problem problem;
    int length_before = history_length(session->record.history);
    fflush(stdout);
    session_think(session);
    if (!session_take_thought(session, &move, &problem)) {
        complain(problem.text);
        say(_("Paused. \"go\" plays on."));
        return;
    }
    session_run_clock(session);
    if (!record_is_over(&session->record))
        session_play(session, move);
    show_moves_since(console, session, length_before);
}

/* A line typed while computers play each other is obeyed; an empty one pauses them. */
static bool let_watcher_speak(Console *console, Session *session)
{
    if (!console->is_interactive || session_human_count(session) > 0)
        return true;
    char *line = console_read(console, "", WATCHING_PACE);
    bool stays = !line || obey(console, session, *line ? line : "pause");
    free(line);
    return stays;
}

static bool let_human_speak(Console *console, Session *session)
{
    bool was_over = record_is_over(&session->record);
    Milliseconds time_left = session_run_clock(session);
    if (!was_over && record_is_over(&session->record))
        show_position(console, session);
    char prompt[64] = "> ";
    if (session_turn(session) == TURN_HUMAN && !session->is_browsing)
        format_into(prompt, sizeof prompt, "%s> ",
                    seat_name(session->record.rules, session_position(session)->mover));
    char *line = console_read(console, prompt, time_left);
    bool stays = !line || obey(console, session, !*line && session->is_browsing ? "next" : line);
    free(line);
    return stays;
}

void plain_play(Console *console, Session *session)
{
    introduce(console, session);
    if (progress_offers_lessons(&console->progress, session))
        say(_("New to this game? Type \"learn\" for its lessons."));
    for (bool stays = true; stays && !console->has_ended && !ferror(stdout);) {
        progress_note_session(&console->progress, session);
        if (*session->warning.text)
            complain(session->warning.text);
        *session->warning.text = '\0';
        if (session_needs_consent(session)) {
            session_pause(session);
            stays = obey(console, session, "go");
        } else if (session_turn(session) == TURN_COMPUTER) {
            session_run_clock(session);
            let_computer_move(console, session);
            stays = let_watcher_speak(console, session);
        } else {
            stays = let_human_speak(console, session);
        }
    }
}
