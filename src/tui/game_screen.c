/* The loop of a game: the computers' turns, and the player's keys. */
#include "tui/game_screen.h"

#include <stdlib.h>

#include "model/advice.h"
#include "tui/prompt.h"
#include "tui/screens.h"

/* An answer that came at once would look like part of the player's own move. */
enum { ANSWER_DELAY = 200, USUAL_PACE = 640, FASTEST_PACE = 5, SLOWEST_PACE = 5120 };
enum { PROGRESS_TIME = 100 };

static void play(GameScreen *screen, Move move, bool animates)
{
    int first = screen->bout->record.history.length;
    bout_play(screen->bout, move);
    stage_follow(&screen->stage, screen->ui, animates ? first : -1);
}

static void take_thought(GameScreen *screen)
{
    Bout *bout = screen->bout;
    Move move = NO_MOVE;
    Problem problem;
    if (!bout_take_thought(bout, &move, &problem)) {
        stage_say(&screen->stage, COLOUR_ERROR, problem.text);
    } else if (bout_turn(bout) == TURN_COMPUTER) {
        stage_drop_message(&screen->stage);
        play(screen, move, true);
    } else {
        Text text = {0};
        write_hint(bout->record.rules, bout_position(bout), move, &text);
        stage_say(&screen->stage, COLOUR_GOOD, text_string(&text));
        screen->stage.pane.picker = picker_empty();
        screen->stage.pane.advice = move;
        screen->stage.pane.in_focus = move_to(move);
        text_free(&text);
    }
}

static Milliseconds time_until_answer(const GameScreen *screen)
{
    Milliseconds delay = screen->ui->settings->animates ? ANSWER_DELAY : 0;
    if (bout_human_count(screen->bout) == 0)
        delay = screen->pace;
    return screen->thinking_since + delay - clock_now();
}

/* Does whatever needs no player, and returns how long the screen may then sleep. */
static Wait advance(GameScreen *screen)
{
    Bout *bout = screen->bout;
    Wait wait = wait_for_ever();
    if (bout->thinker && thinker_is_done(bout->thinker)) {
        bout_stop_clock(bout);
        Milliseconds delay = time_until_answer(screen);
        if (delay > 0) {
            wait_at_most(&wait, delay);
            return wait;
        }
        take_thought(screen);
    }
    /* A move is seen to its end before anybody's time runs. */
    if (pane_is_moving(&screen->stage.pane, &bout->record.history))
        return wait;
    bool was_ticking = bout->clock_is_running;
    Milliseconds time_left = bout_run_clock(bout);
    if (was_ticking && bout_turn(bout) == TURN_OVER)
        stage_drop_message(&screen->stage);
    if (time_left >= 0)
        wait_at_most(&wait, (time_left - 1) % SECOND + 1);
    if (bout_turn(bout) == TURN_COMPUTER && !bout->thinker) {
        screen->thinking_since = clock_now();
        bout_think(bout);
    }
    if (bout->thinker) {
        wait.descriptor = thinker_descriptor(bout->thinker);
        wait_at_most(&wait, PROGRESS_TIME);
    }
    return wait;
}

static const char *order_for_key(const Bout *bout, int key)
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
        return is_stepping(bout) ? "go" : "pause";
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
    bout_browse(screen->bout, length);
    stage_follow(&screen->stage, screen->ui, -1);
}

static void handle_key(GameScreen *screen, int key)
{
    Bout *bout = screen->bout;
    const char *order = order_for_key(bout, key);
    /* Between humans with no clock, there is nothing to pause. */
    if (key == ' ' && !is_stepping(bout) && bout_turn(bout) != TURN_COMPUTER &&
        !bout->clock_is_running)
        return;
    if (order)
        game_obey(screen, order);
    else if (key == PRESS_F2)
        game_actions(screen);
    else if (key == PRESS_ENTER && bout->thinker)
        thinker_hurry(bout->thinker);
    else if (key == PRESS_HOME || key == PRESS_END)
        browse(screen, key == PRESS_HOME ? 0 : bout->record.history.recorded);
    else if (key >= PRESS_ITEM)
        browse(screen, key - PRESS_ITEM);
    else if (key == '+' || key == '-')
        screen->pace = clamp_int((int)(key == '+' ? screen->pace / 2 : screen->pace * 2),
                                 FASTEST_PACE, SLOWEST_PACE);
}

static void handle(GameScreen *screen, Event event)
{
    Stage *stage = &screen->stage;
    if (is_stepping(screen->bout) && !prompt_is_busy() &&
        (is_key(event, PRESS_LEFT) || is_key(event, PRESS_RIGHT)))
        event.key = event.key == PRESS_LEFT ? PRESS_PAGE_UP : PRESS_PAGE_DOWN;
    Input input = stage_handle(stage, screen->ui, event);
    if (input.kind == INPUT_MOVE) {
        play(screen, input.move, !input.was_dragged);
    } else if (input.kind == INPUT_LINE) {
        if (!game_obey(screen, input.line))
            prompt_set(input.line);
        free(input.line);
    } else if (input.kind == INPUT_EVENT && input.event.kind == EVENT_KEY) {
        handle_key(screen, input.event.key);
    } else if (input.kind == INPUT_EVENT && event.kind == EVENT_WHEEL &&
               !rect_contains(stage->pane.layout.frame, event.x, event.y)) {
        browse(screen, screen->bout->record.history.length + event.steps);
    }
}

void game_screen(Ui *ui, Bout *bout)
{
    GameScreen screen = {.ui = ui, .bout = bout, .stage = stage_new(), .pace = USUAL_PACE};
    screen.stage.history = &bout->record.history;
    screen.stage.has_orders = true;
    screen.offers_lessons = progress_offers_lessons(&ui->progress, bout);
    stage_follow(&screen.stage, ui, -1);
    while (!screen.is_left && !ui->is_quitting) {
        Wait own = advance(&screen);
        progress_note_bout(&ui->progress, bout);
        stage_pass_on(&screen.stage, &ui->notice);
        stage_pass_on(&screen.stage, &bout->warning);
        game_paint(&screen);
        if (bout_needs_consent(bout)) {
            bout_pause(bout);
            game_obey(&screen, "go");
            continue;
        }
        Wait wait = stage_wait(&screen.stage);
        wait.descriptor = own.descriptor;
        wait_at_most(&wait, own.patience);
        handle(&screen, ui_wait(ui, wait));
    }
    ui->left_game_saved = autosave_is_live(&bout->autosave) && !bout->has_warned_of_saving;
    stage_free(&screen.stage);
    bout_end(bout);
}
