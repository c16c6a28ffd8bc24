/* What the game screen says in each state of the game. */
#include "tui/game_screen.h"

#include "base/i18n.h"
#include "base/unicode.h"
#include "model/notation.h"
#include "play/narration.h"
#include "play/verdict.h"
#include "tui/panel.h"
#include "tui/prompt.h"

/* A shorter wait would only make the line flicker. */
enum { NOTICEABLE_THOUGHT = 250, GAUGE_WIDTH = 20 };

static bool is_visibly_thinking(const GameScreen *screen)
{
    const Bout *bout = screen->bout;
    return bout->thinker && !thinker_is_done(bout->thinker) &&
           clock_now() - screen->thinking_since >= NOTICEABLE_THOUGHT;
}

static void write_stepping_status(const History *history, Text *text)
{
    if (history->length == history->recorded)
        text_add(text, _("Paused."));
    else
        text_addf(text, _("Move %d of %d."), history->length, history->recorded);
    if (history->length > 0) {
        text_add(text, " ");
        write_last_turn(history, text);
    }
}

static Colour write_status(const GameScreen *screen, Text *text)
{
    const Bout *bout = screen->bout;
    const History *history = &bout->record.history;
    const Rules *rules = history->rules;
    const Position *position = bout_position(bout);
    if (bout_turn(bout) == TURN_OVER) {
        write_verdict(&bout->record, text);
        return COLOUR_GOOD;
    }
    if (is_stepping(bout))
        write_stepping_status(history, text);
    else if (is_visibly_thinking(screen) && bout_turn(bout) == TURN_HUMAN)
        text_add(text, _("Looking for a good move"));
    else if (is_visibly_thinking(screen))
        text_addf(text, _("%s is thinking"), seat_name(rules, position->mover));
    else if (write_draw_warning(&bout->record, text))
        return COLOUR_ACCENT;
    else if (bout_turn(bout) == TURN_HUMAN && history->length < rules->seat_count &&
             history_begins_turn(history, history->length))
        text_addf(text, _("Type a move such as %s, or use the arrow keys or the mouse."),
                  example_move(rules, position).text);
    else if (history->length > 0)
        write_last_turn(history, text);
    return COLOUR_TEXT;
}

static void paint_progress(Canvas *canvas, int x, const Watch *watch)
{
    int y = canvas->height - 3;
    canvas_gauge(canvas, x, y, GAUGE_WIDTH, watch->percent);
    char depth[64];
    format_into(depth, sizeof depth, _("depth %d"), (int)watch->depth);
    if (watch->depth > 0)
        canvas_write(canvas, x + GAUGE_WIDTH + 1, y, depth, inked(COLOUR_FAINT));
}

static void set_buttons(GameScreen *screen)
{
    const Bout *bout = screen->bout;
    Action *button = screen->stage.buttons;
    if (bout_turn(bout) == TURN_OVER) {
        *button++ = (Action){NULL, _("Rematch"), PRESS_REMATCH};
        *button++ = (Action){NULL, _("Review"), PRESS_REVIEW};
        *button++ = (Action){NULL, _("Menu"), PRESS_MENU};
    } else if (is_stepping(bout)) {
        *button++ = (Action){NULL, _("Play from here"), PRESS_GO};
    } else if (screen->offers_lessons && screen->stage.takes_moves && !prompt_is_busy() &&
               bout->record.history.length < bout->record.rules->seat_count) {
        /* TRANSLATORS: A button. "learn" is a command, and stays as it is. */
        *button++ = (Action){NULL, _("New to it? Type \"learn\""), PRESS_LEARN};
    }
    *button = (Action){0};
}

static void paint_hints(const GameScreen *screen)
{
    const Bout *bout = screen->bout;
    const Canvas *canvas = &screen->ui->canvas;
    Action hints[10];
    Action *hint = hints;
    *hint++ = (Action){"?", _("Help"), PRESS_F1};
    *hint++ = (Action){"F2", _("Actions"), PRESS_F2};
    if (is_stepping(bout) || bout_turn(bout) == TURN_OVER) {
        bool has_arrows = is_stepping(bout) && canvas->medium.has_unicode;
        *hint++ = (Action){has_arrows ? "←" : "PgUp", _("Earlier"), PRESS_PAGE_UP};
        *hint++ = (Action){has_arrows ? "→" : "PgDn", _("Later"), PRESS_PAGE_DOWN};
    } else if (bout_human_count(bout) == 0) {
        *hint++ = (Action){_("Space"), _("Pause"), ' '};
        *hint++ = (Action){"+", _("Faster"), '+'};
        *hint++ = (Action){"-", _("Slower"), '-'};
    } else {
        *hint++ = (Action){"F3", _("Undo"), PRESS_F3};
        *hint++ = (Action){"F4", _("Hint"), PRESS_F4};
    }
    if (is_visibly_thinking(screen))
        *hint++ = (Action){"Enter", _("Move now"), PRESS_ENTER};
    *hint++ = (Action){"F5", _("Rules"), PRESS_F5};
    if (screen->stage.takes_moves)
        *hint++ = (Action){"Tab", _("Complete"), PRESS_TAB};
    *hint++ = (Action){"Esc", _("Menu"), PRESS_MENU};
    *hint = (Action){0};
    ui_hints(screen->ui, hints);
}

void game_paint(GameScreen *screen)
{
    Stage *stage = &screen->stage;
    const Bout *bout = screen->bout;
    bool took_moves = stage->takes_moves;
    stage->takes_moves = bout_turn(bout) == TURN_HUMAN && !is_stepping(bout);
    if (stage->takes_moves != took_moves) {
        stage->pane.picker = picker_empty();
        stage->focus = -1;
    }
    stage->pane.is_flipped = bout->is_flipped;
    set_buttons(screen);

    Canvas *canvas = ui_begin(screen->ui);
    Text status = {0};
    Colour ink = write_status(screen, &status);
    panel_paint(screen->ui, stage_paint(stage, screen->ui, text_string(&status), ink), bout);
    if (is_visibly_thinking(screen) && stage_shows_status(stage))
        paint_progress(canvas, string_columns(text_string(&status)) + 2,
                       thinker_watch(bout->thinker));
    paint_hints(screen);
    text_free(&status);
}
