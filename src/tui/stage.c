/* What the stage does with events. */
#include "tui/stage.h"

#include "base/i18n.h"
#include "tui/prompt.h"

enum { FRAME_TIME = 20 };

static const Input TAKEN = {.kind = INPUT_TAKEN};

Stage stage_new(void)
{
    prompt_set("");
    return (Stage){.pane = pane_new(), .focus = -1};
}

void stage_free(Stage *stage)
{
    text_free(&stage->message);
    prompt_complete_from(NULL, false);
    prompt_set("");
}

void stage_say(Stage *stage, Colour ink, const char *text)
{
    text_truncate(&stage->message, 0);
    text_add(&stage->message, text);
    stage->message_ink = ink;
    stage->message_is_warning = false;
}

void stage_drop_message(Stage *stage)
{
    if (!stage->message_is_warning)
        text_truncate(&stage->message, 0);
}

void stage_pass_on(Stage *stage, Problem *warning)
{
    if (!*warning->text)
        return;
    stage_say(stage, COLOUR_ERROR, warning->text);
    stage->message_is_warning = true;
    *warning->text = '\0';
}

void stage_refuse_line(Stage *stage, const char *line, const char *why)
{
    stage_say(stage, COLOUR_ERROR, why);
    prompt_set(line);
}

void stage_follow(Stage *stage, const Ui *ui, int first)
{
    pane_follow(&stage->pane, stage->history, first, first >= 0 && ui->settings->animates);
    stage->focus = -1;
}

Wait stage_wait(const Stage *stage)
{
    return (Wait){.patience = stage->pane.moving >= 0 ? FRAME_TIME : -1,
                  .descriptor = -1,
                  .takes_alt = prompt_is_busy()};
}

static Input pass_on(Event event)
{
    return (Input){.kind = INPUT_EVENT, .event = event};
}

static Input input_of(Stage *stage, Pick pick, Move move, const Problem *problem)
{
    if (pick == PICK_REFUSED)
        stage_say(stage, COLOUR_ERROR, problem->text);
    return pick == PICK_MOVE ? (Input){.kind = INPUT_MOVE, .move = move} : TAKEN;
}

static bool turn_piece(Stage *stage, int steps)
{
    return stage->takes_moves && picker_turn(&stage->pane.picker, stage->history->rules,
                                             history_position(stage->history), steps);
}

static Input handle_wheel(Stage *stage, Event event)
{
    Layout *layout = &stage->pane.layout;
    if (turn_piece(stage, event.steps))
        return TAKEN;
    if (layout->most_scroll == 0 || !rect_contains(layout->frame, event.x, event.y))
        return pass_on(event);
    layout->scroll += 2 * event.steps;
    return TAKEN;
}

static Input handle_mouse(Stage *stage, Event event)
{
    if (!stage->takes_moves)
        return pass_on(event);
    if (event.kind == EVENT_CLICK && rect_contains(stage->pane.layout.window, event.x, event.y))
        prompt_set("");
    Move move = NO_MOVE;
    Problem problem;
    Pick pick = pane_mouse(&stage->pane, stage->history, event, &move, &problem);
    Input input = input_of(stage, pick, move, &problem);
    input.was_dragged = event.kind == EVENT_RELEASE;
    stage->focus = -1;
    return input;
}

static Input handle_typing(Stage *stage, Ui *ui, Event event)
{
    char *line = NULL;
    prompt_complete_from(stage->history, stage->has_orders);
    PromptState state = prompt_feed(event, &line);
    if (state == PROMPT_TOO_LONG)
        stage_say(stage, COLOUR_ERROR, _("The line is longer than the limit of 64 KiB"));
    ui->is_quitting |= state == PROMPT_CLOSED;
    if (state != PROMPT_LINE)
        return TAKEN;
    prompt_remember(line);
    return (Input){.kind = INPUT_LINE, .line = line};
}

/* The buttons lie below the board, so that the cursor can reach them. */
static void handle_arrow(Stage *stage, int arrow, int button_count)
{
    int step = arrow == PRESS_RIGHT || arrow == PRESS_DOWN ? 1 : -1;
    bool is_sideways = arrow == PRESS_LEFT || arrow == PRESS_RIGHT;
    if (stage->pane.picker.turn_count > 0) {
        turn_piece(stage, step);
    } else if (stage->focus >= 0 && (is_sideways || !stage->takes_moves)) {
        stage->focus = wrap_int(stage->focus + step, button_count);
    } else if (stage->focus >= 0) {
        stage->focus = arrow == PRESS_UP ? -1 : stage->focus;
        stage->pane.shows_cursor = stage->focus < 0;
    } else if (!pane_steer(&stage->pane, stage->history, arrow) && arrow == PRESS_DOWN &&
               button_count > 0 && stage->takes_moves) {
        stage->focus = 0;
        stage->pane.shows_cursor = false;
    }
}

static Input press_button(Stage *stage, int key)
{
    Move preview = picker_preview(&stage->pane.picker);
    if (key == PRESS_TURN_LEFT || key == PRESS_TURN_RIGHT) {
        turn_piece(stage, key == PRESS_TURN_RIGHT ? 1 : -1);
        return TAKEN;
    }
    if (key != PRESS_PASS && key != PRESS_PLAY_TURN)
        return pass_on(key_event(key));
    stage->pane.shows_cursor |= stage->focus >= 0;
    return (Input){.kind = INPUT_MOVE, .move = key == PRESS_PASS ? PASS : preview};
}

static Input handle_enter(Stage *stage, const Buttons *buttons)
{
    if (stage->focus >= 0 && stage->focus < buttons->count)
        return press_button(stage, buttons->items[stage->focus].key);
    if (!stage->takes_moves)
        return pass_on(key_event(PRESS_ENTER));
    Move move = NO_MOVE;
    Problem problem;
    Pick pick = pane_enter(&stage->pane, stage->history, &move, &problem);
    return input_of(stage, pick, move, &problem);
}

/* Keys mean something else while the line is empty. */
static Input handle_idle_key(Stage *stage, Ui *ui, Event event)
{
    Buttons buttons = stage_buttons(stage, &ui->canvas);
    int key = event.key;
    if (key == PRESS_ENTER)
        return handle_enter(stage, &buttons);
    if (key >= PRESS_UP && key <= PRESS_LEFT) {
        handle_arrow(stage, key, buttons.count);
        return TAKEN;
    }
    if (key == PRESS_ESCAPE && stage->pane.picker.chosen != NO_CELL) {
        stage->pane.picker = picker_empty();
        return TAKEN;
    }
    if ((key == '<' || key == '>') && turn_piece(stage, key == '>' ? 1 : -1))
        return TAKEN;
    bool begins_no_line =
        key == PRESS_ESCAPE || key == ' ' || key == '?' || key == '+' || key == '-';
    return begins_no_line || key >= PRESS_UP ? pass_on(event) : handle_typing(stage, ui, event);
}

Input stage_handle(Stage *stage, Ui *ui, Event event)
{
    if (event.kind == EVENT_TICK)
        return TAKEN;
    if (event.kind != EVENT_DRAG && event.kind != EVENT_RELEASE) {
        stage->pane.moving = -1;
        text_truncate(&stage->message, 0);
    }
    switch (event.kind) {
    case EVENT_WHEEL:
        return handle_wheel(stage, event);
    case EVENT_PASTE:
        return handle_typing(stage, ui, event);
    case EVENT_KEY:
        if (event.key >= PRESS_F1)
            return press_button(stage, event.key);
        return prompt_is_busy() ? handle_typing(stage, ui, event)
                                : handle_idle_key(stage, ui, event);
    case EVENT_QUIT:
        return pass_on(event);
    default:
        return handle_mouse(stage, event);
    }
}
