/* The loop of a game: the computers' turns, and the player's keys. */
#include "tui/screens/game_screen.h"

#include <stdlib.h>

#include "model/advice.h"
#include "tui/screens/screens.h"
#include "tui/widgets/prompt.h"

/* An answer that came at once would look like part of the player's own move. */
enum { ANSWER_DELAY = 200, USUAL_PACE = 640, FASTEST_PACE = 5, SLOWEST_PACE = 5120 };
enum { PROGRESS_TIME = 100 };

static void play(GameScreen *screen, Move move, bool animates)
{
    int first = history_length(screen->session->record.history);
    session_play(screen->session, move);
    board_screen_follow(&screen->board_screen, screen->ui, animates ? first : -1);
}

static void take_thought(GameScreen *screen)
{
    Session *session = screen->session;
    Move move = NO_MOVE;
    Problem problem;
    if (!session_take_thought(session, &move, &problem)) {
        board_screen_say(&screen->board_screen, COLOUR_ERROR, problem.text);
    } else if (session_turn(session) == TURN_COMPUTER) {
        board_screen_drop_message(&screen->board_screen);
        play(screen, move, true);
    } else {
        Text text = {0};
        write_hint(session->record.rules, session_position(session), move, &text);
        board_screen_say(&screen->board_screen, COLOUR_GOOD, text_string(&text));
        screen->board_screen.board.picker = picker_empty();
        screen->board_screen.board.advice = move;
        screen->board_screen.board.in_focus = move_to(move);
        text_free(&text);
    }
}

static Milliseconds time_until_answer(const GameScreen *screen)
{
    Milliseconds delay = screen->ui->settings->animates ? ANSWER_DELAY : 0;
    if (session_human_count(screen->session) == 0)
        delay = screen->pace;
    return screen->thinking_since + delay - clock_now();
}

/* Does whatever needs no player, and returns how long the screen may then sleep. */
static Wait advance(GameScreen *screen)
{
    Session *session = screen->session;
    Wait wait = wait_for_ever();
    if (session->thinker && thinker_is_done(session->thinker)) {
        session_stop_clock(session);
        Milliseconds delay = time_until_answer(screen);
        if (delay > 0) {
            wait_at_most(&wait, delay);
            return wait;
        }
        take_thought(screen);
    }
    /* A move is seen to its end before anybody's time runs. */
    if (board_widget_is_moving(&screen->board_screen.board, session->record.history))
        return wait;
    bool was_ticking = session->clock_is_running;
    Milliseconds time_left = session_run_clock(session);
    if (was_ticking && session_turn(session) == TURN_OVER)
        board_screen_drop_message(&screen->board_screen);
    if (time_left >= 0)
        wait_at_most(&wait, (time_left - 1) % SECOND + 1);
    if (session_turn(session) == TURN_COMPUTER && !session->thinker) {
        screen->thinking_since = clock_now();
        session_think(session);
    }
    if (session->thinker) {
        wait.descriptor = thinker_descriptor(session->thinker);
        wait_at_most(&wait, PROGRESS_TIME);
    }
    return wait;
}

static const char *order_for_key(const Session *session, int key)
{
    switch (key) {
    case '?':
    case PRESS_F1:
        return "help";
    case PRESS_F3:
        return "undo";
    case PRESS_F4:
        return "hint";
    case PRESS_F5:
        return "rules";
    case PRESS_LEFT:
    case PRESS_PAGE_UP:
        return "back";
    case PRESS_RIGHT:
    case PRESS_PAGE_DOWN:
        return "next";
    case PRESS_GO:
        return "go";
    case ' ':
        return is_stepping(session) ? "go" : "pause";
    case PRESS_LEARN:
        return "learn";
    case PRESS_REVIEW:
        return "review";
    case PRESS_REMATCH:
        return "rematch";
    case PRESS_ESCAPE:
    case PRESS_MENU:
        return "menu";
    default:
        return NULL;
    }
}

static void browse(GameScreen *screen, int length)
{
    session_browse(screen->session, length);
    board_screen_follow(&screen->board_screen, screen->ui, -1);
}

static void handle_key(GameScreen *screen, int key)
{
    Session *session = screen->session;
    const char *order = order_for_key(session, key);
    /* Between humans with no clock, there is nothing to pause. */
    if (key == ' ' && !is_stepping(session) && session_turn(session) != TURN_COMPUTER &&
        !session->clock_is_running)
        return;
    if (order)
        game_obey(screen, order);
    else if (key == PRESS_F2)
        game_actions(screen);
    else if (key == PRESS_ENTER && session->thinker)
        thinker_hurry(session->thinker);
    else if (key == PRESS_HOME || key == PRESS_END)
        browse(screen, key == PRESS_HOME ? 0 : history_recorded(session->record.history));
    else if (key >= PRESS_ITEM)
        browse(screen, key - PRESS_ITEM);
    else if (key == '+' || key == '-')
        screen->pace = clamp_int((int)(key == '+' ? screen->pace / 2 : screen->pace * 2),
                                 FASTEST_PACE, SLOWEST_PACE);
}

static void handle(GameScreen *screen, InputEvent event)
{
    BoardScreen *board_screen = &screen->board_screen;
    if (is_stepping(screen->session) && !prompt_is_busy() &&
        (is_key(event, PRESS_LEFT) || is_key(event, PRESS_RIGHT)))
        event.key = event.key == PRESS_LEFT ? PRESS_PAGE_UP : PRESS_PAGE_DOWN;
    BoardInput input = board_screen_handle(board_screen, screen->ui, event);
    if (input.kind == BOARD_INPUT_MOVE) {
        play(screen, input.move, !input.was_dragged);
    } else if (input.kind == BOARD_INPUT_LINE) {
        if (!game_obey(screen, input.line))
            prompt_set(input.line);
        free(input.line);
    } else if (input.kind == BOARD_INPUT_EVENT && input.event.kind == INPUT_KEY) {
        handle_key(screen, input.event.key);
    } else if (input.kind == BOARD_INPUT_EVENT && event.kind == INPUT_WHEEL &&
               !rect_contains(board_screen->board.layout.frame, event.x, event.y)) {
        browse(screen, history_length(screen->session->record.history) + event.steps);
    }
}

void game_screen(Ui *ui, Session *session)
{
    GameScreen screen = {
        .ui = ui, .session = session, .board_screen = board_screen_new(), .pace = USUAL_PACE};
    screen.board_screen.history = session->record.history;
    screen.board_screen.has_orders = true;
    screen.offers_lessons = progress_offers_lessons(&ui->progress, session);
    board_screen_follow(&screen.board_screen, ui, -1);
    while (!screen.is_left && !ui->is_quitting) {
        Wait own = advance(&screen);
        progress_note_session(&ui->progress, session);
        board_screen_pass_on(&screen.board_screen, &ui->notice);
        board_screen_pass_on(&screen.board_screen, &session->warning);
        game_paint(&screen);
        if (session_needs_consent(session)) {
            session_pause(session);
            game_obey(&screen, "go");
            continue;
        }
        Wait wait = board_screen_wait(&screen.board_screen);
        wait.descriptor = own.descriptor;
        wait_at_most(&wait, own.patience);
        handle(&screen, ui_wait(ui, wait));
    }
    ui->left_game_saved = autosave_is_live(&session->autosave) && !session->has_warned_of_saving;
    board_screen_free(&screen.board_screen);
    session_end(session);
}
