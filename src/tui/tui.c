#include "tui/tui.h"

#include "base/i18n.h"
#include "base/unicode.h"
#include "tui/learn/learn.h"
#include "tui/prompt.h"
#include "tui/screens.h"
#include "tui/signals.h"
#include "tui/terminal.h"

bool tui_run(Settings *settings, Bout *bout, const Bookmark *bookmark, Problem *problem)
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
    ui_restyle(&ui);
    progress_load(&ui.progress, &ui.notice);
    if (bout)
        game_screen(&ui, bout);
    if (bookmark)
        study_screen(&ui, bookmark);
    main_menu(&ui);

    progress_free(&ui.progress);
    canvas_free(&ui.canvas);
    text_free(&ui.paste);
    prompt_close();
    terminal_close();
    if (ui.left_game_saved)
        print_textf(stdout, "%s\n", _("Your game is saved: \"oddboard resume\" goes on with it."));
    signals_release();
    return true;
}
