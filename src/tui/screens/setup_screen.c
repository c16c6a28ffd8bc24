/* A game's options, seats and clocks, on one screen. */
#include "tui/screens/screens.h"

#include "base/i18n.h"
#include "base/unicode.h"
#include "draw/board.h"
#include "learn/summary.h"
#include "tui/widgets/form.h"
#include "tui/widgets/reader.h"

static const TimeControl CLOCKS[] = {{0, 0},
                                     {1 * MINUTE, 1 * SECOND},
                                     {3 * MINUTE, 2 * SECOND},
                                     {5 * MINUTE, 3 * SECOND},
                                     {10 * MINUTE, 5 * SECOND},
                                     {15 * MINUTE, 10 * SECOND},
                                     {30 * MINUTE, 20 * SECOND}};

/* The rows are Start, then the options, then the seats, then the clock. */
typedef struct {
    const Game *game;
    Choices choices;
    Form form;
    Hue hues[MAX_SEATS];
    int seat_count;
} Setup;

static void add_seats(Setup *setup)
{
    Rules *rules = rules_new(setup->game, &setup->choices.options);
    setup->seat_count = rules->seat_count;
    for (Seat seat = 0; seat < rules->seat_count; seat++) {
        const Player *player = &setup->choices.seats[seat];
        Text value = {0};
        player_describe(player, &value);
        setup->hues[seat] = seat_hue(rules, seat);
        const char *help = player->kind == PLAYER_LEVEL ? level_description(player->level) : NULL;
        form_add(&setup->form, "", text_string(&value),
                 player->kind == PLAYER_HUMAN ? _("You, or a friend at this keyboard.") : help)
            ->hue = &setup->hues[seat];
        text_free(&value);
    }
    rules_free(rules);
}

static void fill_form(Setup *setup)
{
    Form *form = &setup->form;
    form->list.count = 0;
    form_add(form, _("Start the game"), "", _(setup->game->summary));
    for (int i = 0; setup->game->options[i].name; i++) {
        const OptionSpec *spec = &setup->game->options[i];
        const Choice *choice = &spec->choices[setup->choices.options.chosen[i]];
        form_add(form, _(spec->label), choice->value, choice->help ? _(choice->help) : NULL);
    }
    add_seats(setup);
    Text clock = {0};
    time_control_write(setup->choices.time_control, &clock);
    form_add(form, _("Clock"),
             setup->choices.time_control.base > 0 ? text_string(&clock) : _("off"),
             _("Minutes for each seat, plus seconds for each move made."));
    text_free(&clock);
}

static void change_row(Setup *setup, int step)
{
    Choices *choices = &setup->choices;
    int option = setup->form.list.selected - 1;
    Seat seat = option - option_count(setup->game->options);
    if (option < 0)
        return;
    if (seat < 0) {
        int *chosen = &choices->options.chosen[option];
        *chosen = wrap_int(*chosen + step, choice_count(&setup->game->options[option]));
    } else if (seat < setup->seat_count) {
        choices->seats[seat] =
            level_or_human(wrap_int(choices->seats[seat].level + step, TOP_LEVEL + 1));
    } else {
        int index = 0;
        while (index < COUNT_OF(CLOCKS) - 1 && CLOCKS[index].base < choices->time_control.base)
            index++;
        choices->time_control = CLOCKS[wrap_int(index + step, COUNT_OF(CLOCKS))];
    }
}

static void paint_suggestion(Ui *ui, const Setup *setup)
{
    Text text = {0};
    if (setup->seat_count > 1)
        write_suggestion(progress_suggested_level(&ui->progress, setup->game), &text);
    canvas_write(&ui->canvas, ui->canvas.width - 1 - string_columns(text_string(&text)), 0,
                 text_string(&text), inked(COLOUR_ACCENT));
    text_free(&text);
}

static void paint_setup(Ui *ui, Setup *setup)
{
    Canvas *canvas = ui_begin(ui);
    Rect room = ui_heading(ui, setup->game->title);
    paint_suggestion(ui, setup);
    Rect beside = {room.x + FORM_WIDTH + 2, room.y, room.width - FORM_WIDTH - 2, room.height};
    bool has_board = paint_start(canvas, beside, setup->game, &setup->choices.options);
    Rect column = {room.x + 1, room.y + 1, has_board ? FORM_WIDTH : room.width - 2,
                   room.height - 1};
    form_paint(ui, &setup->form, rect_centred(column, FORM_WIDTH, LEAST_LINES + 4));
    ui_hints(ui, (Action[]){hint_choose(ui),
                            hint_change(ui),
                            {"Enter", _("Start"), PRESS_ENTER},
                            {"F5", _("Rules"), PRESS_F5},
                            hint_back(),
                            {0}});
}

bool set_up_game(Ui *ui, const Game *game)
{
    Choices *remembered = &ui->settings->choices[game_index(game)];
    Setup setup = {.game = game, .choices = *remembered};
    for (;;) {
        fill_form(&setup);
        paint_setup(ui, &setup);
        InputEvent event = ui_wait(ui, wait_for_ever());
        if (is_leaving_menu(event))
            return false;
        FormAction action = form_handle(&setup.form, event);
        if (action == FORM_ENTER) {
            *remembered = setup.choices;
            return true;
        }
        if (action != FORM_NOTHING)
            change_row(&setup, action);
        else if (is_key(event, PRESS_F5) || is_key(event, '?'))
            read_rules(ui, game);
    }
}
