#include "commands/playing.h"

#include <string.h>

#include "base/i18n.h"
#include "base/typed.h"
#include "commands/commands.h"
#include "learn/ratings.h"
#include "model/view.h"
#include "record/format.h"
#include "record/move_code.h"
#include "record/move_words.h"
#include "record/moves.h"
#include "session/by_message.h"
#include "session/openers.h"
#include "session/table/link.h"

static Wakeup advance(Activity *activity, Milliseconds now, bool are_watching)
{
    Playing *playing = (Playing *)activity;
    Session *session = activity->session;
    Wakeup for_coach;
    if (!session->link && coach_holds_up(&playing->coach, activity, &for_coach))
        return for_coach;
    bool needs_consent = session_needs_consent(session);
    if (needs_consent && playing->asks_consent) {
        session_pause(session);
        execute_line(activity, "go", NULL);
    }
    playing->asks_consent = needs_consent && !playing->asks_consent;
    if (needs_consent)
        return wakeup_at_once();
    /* A clock would run on for as long as the mail takes. */
    bool is_by_message = session_is_by_message(session);
    Wakeup wakeup = session_advance(
        session, now, are_watching && !(is_by_message && session_turn(session) == TURN_REMOTE));
    if (is_by_message)
        session_offer_code(session);
    if (session->link && !activity->front_end->is_interactive && link_has_finished(session)) {
        *activity->front_end->has_ended = true;
        activity->front_end->has_failed = !session->link->has_result;
        return wakeup_at_once();
    }
    return wakeup;
}

/* A move at an earlier point begins a new main line. */
static void bring_end_into_view(Session *session)
{
    if (!session_is_browsing(session))
        return;
    session_say(session, EVENT_MESSAGE, _("The line that was played before stays as a variation."));
    session_set_end(session, session->view.node);
}

static void take_move(Activity *activity, Move move)
{
    bring_end_into_view(activity->session);
    session_play_on(activity->session, move);
}

static bool is_for_humans(const Session *session, const History *line, int first)
{
    for (int i = first; i < history_length(line); i++)
        if (!seat_in(session_humans(session), history_ply(line, i)->position.mover))
            return false;
    return true;
}

static bool begins_with_move_number(const char *line)
{
    size_t digits = strspn(line, "0123456789");
    return digits > 0 && line[digits] == '.';
}

/* Plays the moves of several turns, all or none. Only a numbered list may move for a computer,
 * since anything else is more likely a slip. READ_UNKNOWN, with `problem` left alone, if it is no
 * list. */
static Reading take_move_list(Session *session, const char *line, Problem *problem)
{
    int first = history_length(session->view.shown);
    Record trial;
    Problem fault;
    record_start_from(&trial, session->view.shown, first);
    bool is_legal = record_play_line(line, &trial, &fault);
    int length = history_length(trial.history);
    bool is_own = is_for_humans(session, trial.history, first);
    bool is_next_own =
        is_legal || (!is_in_mid_turn(trial.history) &&
                     seat_in(session_humans(session), history_position(trial.history)->mover));
    Reading reading = READ_UNKNOWN;
    bool may_move_for_all = !session->link && !record_remotes(&session->record);
    if ((begins_with_move_number(line) && may_move_for_all) ||
        (length > first && is_own && is_next_own))
        reading = is_legal ? READ_MOVE : READ_REFUSED;
    if (reading == READ_REFUSED)
        problem_set(problem, _("No move was played. %s"), fault.text);
    if (reading == READ_MOVE && length > first) {
        bring_end_into_view(session);
        session->record.is_helped |= !is_own;
        session_play_line(session, trial.history);
    }
    record_free(&trial);
    return reading;
}

static void explain_turn(const Session *session, Seat mover, Problem *problem)
{
    const char *name = who_sits(&session->record, mover);
    if (session->link)
        problem_set(problem, _("It is not your turn, but that of %s"), name);
    else if (seat_in(record_remotes(&session->record), mover))
        problem_set(problem,
                    _("It is the turn of %s. Send them the code, and paste their answer here"),
                    name);
    else
        problem_set(problem, _("It is the computer's turn, as %s"),
                    seat_name(session->record.rules, mover));
}

static bool may_move_at_table(const Session *session, Problem *problem)
{
    if (session_is_browsing(session))
        return refuse(problem,
                      _("You are looking at an earlier move. \"live\" goes back to the game"));
    return link_lets_move(session->link) ||
           refuse(problem, _("Play has not begun, or has stopped"));
}

/* Mail wraps a code, and each of its lines may be entered by itself. */
static bool take_code(Playing *playing, const char *line, Problem *problem)
{
    Text *code = &playing->code_so_far;
    if (has_move_code(line) || code->length > MAX_LINE_BYTES)
        text_free(code);
    text_addf(code, " %s", line);
    Record coded;
    bool is_read = move_code_read(text_string(code), &coded, problem);
    if (is_read || has_whole_move_code(text_string(code)))
        text_free(code);
    if (is_read)
        session_take_code(playing->activity.session, &coded);
    return is_read;
}

static Reading take_moves(Session *session, const char *line, Problem *problem)
{
    if (session->link && !may_move_at_table(session, problem))
        return READ_UNKNOWN;
    const Rules *rules = session->record.rules;
    Position position = *history_position(session->view.shown);
    if (session_shows_ending(session)) {
        problem_set(problem, _("The game is over"));
        return READ_UNKNOWN;
    }
    MoveList turn;
    Reading reading = READ_UNKNOWN;
    if (seat_in(session_humans(session), position.mover))
        reading = read_turn(rules, &position, line, &turn, problem);
    else
        explain_turn(session, position.mover, problem);
    if (reading != READ_MOVE) {
        Reading as_list = take_move_list(session, line, problem);
        return as_list == READ_UNKNOWN ? reading : as_list;
    }
    bring_end_into_view(session);
    /* The end of the turn may be played by itself before the typed one is reached. */
    for (int i = 0; i < turn.count && session_position(session)->seat == position.seat &&
                    !record_is_over(&session->record);
         i++)
        session_play_on(session, turn.moves[i]);
    return READ_MOVE;
}

static Reading take_line(Activity *activity, const char *line, Problem *problem)
{
    Playing *playing = (Playing *)activity;
    if (!activity->session->link && has_move_code(line))
        return reading_if(take_code(playing, line, problem));
    Reading reading = take_moves(activity->session, line, problem);
    if (reading == READ_MOVE)
        text_free(&playing->code_so_far);
    else if (playing->code_so_far.length > 0 && take_code(playing, line, NULL))
        return READ_MOVE;
    return reading;
}

static const char *usual_command(const Activity *activity)
{
    const Session *session = activity->session;
    if (session_is_browsing(session))
        return "next";
    return session_turn(session) == TURN_COMPUTER && session_is_watched(session) ? "pause" : "";
}

void play_session(FrontEnd *front_end, Session *session)
{
    static const ActivityKind PLAY = {.scope = IN_PLAY,
                                      .advance = advance,
                                      .take_line = take_line,
                                      .take_move = take_move,
                                      .usual_command = usual_command};
    ActivityKind kind = PLAY;
    if (session->link)
        kind.scope = session->link->table ? AS_HOST : AS_GUEST;
    Playing playing = {.activity = {.kind = &kind, .front_end = front_end, .session = session},
                       .offers_lessons =
                           !session->link && progress_offers_lessons(front_end->progress, session)};
    suit_auto_seats(front_end->progress, session);
    /* A game that ended long ago has nothing to tell a friend. */
    session->has_shown_code |= record_is_over(&session->record) && !session->is_decided;
    activity_run(&playing.activity);
    text_free(&playing.code_so_far);
    coach_end(&playing.coach);
    session_end(session);
}

bool play_new_game(FrontEnd *front_end, const Game *game)
{
    if (!front_end->kind->set_up(front_end, game))
        return false;
    Session session;
    session_begin_chosen(&session, game, front_end->settings);
    play_session(front_end, &session);
    return true;
}

void play_latest_game(FrontEnd *front_end)
{
    Session session;
    Problem problem;
    if (session_resume(&session, NULL, front_end->settings, &problem))
        play_session(front_end, &session);
    else
        front_end->kind->complain(front_end, problem.text);
}

bool choose_game_in_file(FrontEnd *front_end, const char *path, int *index)
{
    GameList list = front_end->is_interactive ? record_list_games(path) : (GameList){0};
    int chosen = 0;
    if (list.count > 1) {
        chosen = front_end->kind->choose(front_end, _("Which game?"),
                                         (const char *const *)list.titles, list.count, 0);
        *index = chosen + 1;
    }
    game_list_free(&list);
    return chosen >= 0;
}
