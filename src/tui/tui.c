#include "tui/tui.h"

#include "base/i18n.h"
#include "base/unicode.h"

#include "tui/screens/screens.h"
#include "tui/terminal/signals.h"
#include "tui/terminal/terminal.h"
#include "tui/widgets/prompt.h"

bool tui_run(Settings *settings, Opening *opening, Problem *problem)
{
    /* First, because ncurses takes over any signal that it finds uncaught. */
    signals_catch();
    if (!terminal_open(problem)) {
        signals_release();
        return false;
    }
    input_open();
    prompt_open();
    Ui ui = {.settings = settings, .notice = settings->damage};
    ui.front_end = (FrontEnd){.kind = &SCREEN_FRONT_END,
                              .settings = settings,
                              .progress = &ui.progress,
                              .has_ended = &ui.is_quitting,
                              .is_interactive = true};
    ui_restyle(&ui);
    progress_load(&ui.progress, &ui.notice);
    ui_begin(&ui);
    if (opening)
        opening->open(opening, &ui.front_end);
    main_menu(&ui);

    progress_free(&ui.progress);
    canvas_free(&ui.canvas);
    text_free(&ui.paste);
    prompt_close();
    terminal_close();
    if (ui.unsaved.length > 0)
        print_textf(stdout, "%s\n\n%s", _("This could not be saved. Put it in a file to keep it:"),
                    text_string(&ui.unsaved));
    text_free(&ui.unsaved);
    if (ui.left_game_saved)
        print_textf(stdout, "%s\n", _("Your game is saved: \"oddboard resume\" goes on with it."));
    signals_release();
    return true;
}
