/* What the game screen says in each state of the game. */
#include "tui/screens/game_screen.h"

#include "base/i18n.h"
#include "base/unicode.h"
#include "model/notation.h"
#include "record/narration.h"
#include "record/verdict.h"
#include "tui/widgets/panel.h"
#include "tui/widgets/prompt.h"

/* A shorter wait would only make the line flicker. */
enum { NOTICEABLE_THOUGHT = 250, GAUGE_WIDTH = 20 };

static bool is_visibly_thinking(const GameScreen *screen)
{
    const Session *session = screen->session;
    return session->thinker && !thinker_is_done(session->thinker) &&
           clock_now() - screen->thinking_since >= NOTICEABLE_THOUGHT;
}

static void write_stepping_status(const History *history, Text *text)
{
    if (history_length(history) == history_recorded(history))
        text_add(text, _("Paused."));
    else
        text_addf(text, _("Move %d of %d."), history_length(history), history_recorded(history));
    if (history_length(history) > 0) {
        text_add(text, " ");
        write_last_turn(history, text);
    }
}

static Colour write_status(const GameScreen *screen, Text *text)
{
    const Session *session = screen->session;
    const History *history = session->record.history;
    const Rules *rules = history_rules(history);
    const Position *position = session_position(session);
    if (session_turn(session) == TURN_OVER) {
        write_verdict(&session->record, text);
        return COLOUR_GOOD;
    }
    if (is_stepping(session))
        write_stepping_status(history, text);
    else if (is_visibly_thinking(screen) && session_turn(session) == TURN_HUMAN)
        text_add(text, _("Looking for a good move"));
    else if (is_visibly_thinking(screen))
        text_addf(text, _("%s is thinking"), seat_name(rules, position->mover));
    else if (write_draw_warning(&session->record, text))
        return COLOUR_ACCENT;
    else if (session_turn(session) == TURN_HUMAN && history_length(history) < rules->seat_count &&
             history_begins_turn(history, history_length(history)))
        text_addf(text, _("Type a move such as %s, or use the arrow keys or the mouse."),
                  example_move(rules, position).text);
    else if (history_length(history) > 0)
        write_last_turn(history, text);
    return COLOUR_TEXT;
}

static void paint_progress(Canvas *canvas, int x, const SearchControl *control)
{
    int y = canvas->height - 3;
    canvas_gauge(canvas, x, y, GAUGE_WIDTH, control->percent);
    char depth[64];
    format_into(depth, sizeof depth, _("depth %d"), (int)control->depth);
    if (control->depth > 0)
        canvas_write(canvas, x + GAUGE_WIDTH + 1, y, depth, inked(COLOUR_FAINT));
}

static void set_buttons(GameScreen *screen)
{
    const Session *session = screen->session;
    Action *button = screen->board_screen.buttons;
    if (session_turn(session) == TURN_OVER) {
        *button++ = (Action){NULL, _("Rematch"), PRESS_REMATCH};
        *button++ = (Action){NULL, _("Review"), PRESS_REVIEW};
        *button++ = (Action){NULL, _("Menu"), PRESS_MENU};
    } else if (is_stepping(session)) {
        *button++ = (Action){NULL, _("Play from here"), PRESS_GO};
    } else if (screen->offers_lessons && screen->board_screen.takes_moves && !prompt_is_busy() &&
               history_length(session->record.history) < session->record.rules->seat_count) {
        /* TRANSLATORS: A button. "learn" is a command, and stays as it is. */
        *button++ = (Action){NULL, _("New to it? Type \"learn\""), PRESS_LEARN};
    }
    *button = (Action){0};
}

static void paint_hints(const GameScreen *screen)
{
    const Session *session = screen->session;
    const Canvas *canvas = &screen->ui->canvas;
    Action hints[10];
    Action *hint = hints;
    *hint++ = (Action){"?", _("Help"), PRESS_F1};
    *hint++ = (Action){"F2", _("Actions"), PRESS_F2};
    if (is_stepping(session) || session_turn(session) == TURN_OVER) {
        bool has_arrows = is_stepping(session) && canvas->caps.has_unicode;
        *hint++ = (Action){has_arrows ? "←" : "PgUp", _("Earlier"), PRESS_PAGE_UP};
        *hint++ = (Action){has_arrows ? "→" : "PgDn", _("Later"), PRESS_PAGE_DOWN};
    } else if (session_human_count(session) == 0) {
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
    if (screen->board_screen.takes_moves)
        *hint++ = (Action){"Tab", _("Complete"), PRESS_TAB};
    *hint++ = (Action){"Esc", _("Menu"), PRESS_MENU};
    *hint = (Action){0};
    ui_hints(screen->ui, hints);
}

void game_paint(GameScreen *screen)
{
    BoardScreen *board_screen = &screen->board_screen;
    const Session *session = screen->session;
    bool took_moves = board_screen->takes_moves;
    board_screen->takes_moves = session_turn(session) == TURN_HUMAN && !is_stepping(session);
    if (board_screen->takes_moves != took_moves) {
        board_screen->board.picker = picker_empty();
        board_screen->focus = -1;
    }
    board_screen->board.is_flipped = session->is_flipped;
    set_buttons(screen);

    Canvas *canvas = ui_begin(screen->ui);
    Text status = {0};
    Colour ink = write_status(screen, &status);
    panel_paint(screen->ui, board_screen_paint(board_screen, screen->ui, text_string(&status), ink),
                session);
    if (is_visibly_thinking(screen) && board_screen_shows_status(board_screen))
        paint_progress(canvas, string_columns(text_string(&status)) + 2,
                       thinker_control(session->thinker));
    paint_hints(screen);
    text_free(&status);
}
