/* A game's options, seats and clocks, on one screen. */
#include "tui/screens/screens.h"

#include <string.h>

#include "base/i18n.h"
#include "base/unicode.h"
#include "draw/board.h"
#include "learn/summary.h"
#include "tui/widgets/dialog.h"
#include "tui/widgets/form.h"
#include "tui/widgets/reader.h"

static const TimeControl CLOCKS[] = {{0, 0},
                                     {1 * MINUTE, 1 * SECOND},
                                     {3 * MINUTE, 2 * SECOND},
                                     {5 * MINUTE, 3 * SECOND},
                                     {10 * MINUTE, 5 * SECOND},
                                     {15 * MINUTE, 10 * SECOND},
                                     {30 * MINUTE, 20 * SECOND}};

typedef enum { ROW_START, ROW_SEAT, ROW_CLOCK, ROW_OPTION, ROW_HOUSE_RULES } RowKind;

typedef struct {
    RowKind kind;
    int index; /* of the seat or the option */
} Row;

typedef struct {
    const Game *game;
    const Progress *progress;
    Choices choices;
    Form form;
    Row rows[MAX_FORM_ROWS];
    bool shows_house_rules;
    Hue hues[MAX_SEATS];
    int seat_count;
    int sides;
    bool offers_remote;
    char names[MAX_SEATS][NAME_BYTES]; /* of the humans, in their order */
} Setup;

static Row selected_row(const Setup *setup)
{
    return setup->rows[setup->form.list.selected];
}

static Seat selected_seat(const Setup *setup)
{
    return selected_row(setup).kind == ROW_SEAT ? selected_row(setup).index : NO_SEAT;
}

static FormRow *add_row(Setup *setup, Row row, const char *label, const char *value,
                        const char *help)
{
    setup->rows[setup->form.list.count] = row;
    return form_add(&setup->form, label, value, help);
}

static char *name_at(Setup *setup, Seat seat)
{
    int humans_before = 0;
    for (Seat earlier = 0; earlier < seat; earlier++)
        humans_before += setup->choices.seats[earlier].kind == PLAYER_HUMAN;
    return setup->choices.seats[seat].kind == PLAYER_HUMAN ? setup->names[humans_before]
                                                           : setup->choices.computer_names[seat];
}

static bool share_one_clock(const Setup *setup)
{
    const TimeControl *clocks = setup->choices.time_controls;
    for (Seat seat = 1; seat < setup->seat_count; seat++)
        if (clocks[seat].base != clocks[0].base || clocks[seat].increment != clocks[0].increment)
            return false;
    return true;
}

static Tenths suggested_level(const Setup *setup)
{
    return suitable_level(setup->progress, setup->game, setup->sides, setup->names[0]);
}

static void write_seat(Setup *setup, Seat seat, Text *text)
{
    const Player *player = &setup->choices.seats[seat];
    text_add(text, name_at(setup, seat));
    if (text->length == 0 || player->kind != PLAYER_HUMAN) {
        text_separate(text, ": ");
        player_describe(player, text);
    }
    if (!share_one_clock(setup) && setup->choices.time_controls[seat].base > 0) {
        text_add(text, ", ");
        time_control_write(setup->choices.time_controls[seat], text);
    }
}

static const char *help_for(const Player *player, int sides)
{
    if (player->is_auto && sides > 2)
        return _("Plays at the level that suits your rating, so that you come in the middle.");
    if (player->is_auto)
        return _("Plays at the level that suits your rating, so that you win about half.");
    if (player->kind == PLAYER_LEVEL)
        return level_description(player->tenths / TENTHS);
    if (player->kind == PLAYER_REMOTE)
        return _("Somebody at another keyboard.");
    return player->kind == PLAYER_HUMAN ? _("You, or a friend at this keyboard.") : NULL;
}

static void add_seats(Setup *setup)
{
    Rules *rules = rules_new(setup->game, &setup->choices.options);
    setup->seat_count = rules->seat_count;
    setup->sides = side_count(rules);
    for (Seat seat = 0; seat < rules->seat_count; seat++) {
        const Player *player = &setup->choices.seats[seat];
        Text value = {0};
        write_seat(setup, seat, &value);
        setup->hues[seat] = seat_hue(rules, seat);
        add_row(setup, (Row){ROW_SEAT, seat}, "", text_string(&value),
                help_for(player, setup->sides))
            ->hue = &setup->hues[seat];
        text_free(&value);
    }
    rules_free(rules);
}

static void add_clock(Setup *setup)
{
    Text clock = {0};
    if (!share_one_clock(setup))
        text_add(&clock, _("one for each"));
    else if (setup->choices.time_controls[0].base > 0)
        time_control_write(setup->choices.time_controls[0], &clock);
    add_row(setup, (Row){ROW_CLOCK, 0}, _("Clock"),
            clock.length > 0 ? text_string(&clock) : _("off"),
            _("Minutes for each seat, plus seconds for each move made."));
    text_free(&clock);
}

static void add_options(Setup *setup, bool are_house_rules)
{
    for (int i = 0; setup->game->options[i].name; i++) {
        const OptionSpec *spec = &setup->game->options[i];
        const Choice *choice = &spec->choices[setup->choices.options.chosen[i]];
        if (spec->is_house_rule == are_house_rules)
            add_row(setup, (Row){ROW_OPTION, i}, _(spec->label), choice_label(choice),
                    choice->help ? _(choice->help) : NULL)
                ->is_indented = are_house_rules;
    }
}

/* Folded, the row still tells of any rule that is changed. */
static void add_house_rules(Setup *setup)
{
    Text rules = {0};
    bool has_any = write_house_rules(setup->game->options, &setup->choices.options, &rules);
    if (has_any)
        add_row(setup, (Row){ROW_HOUSE_RULES, 0}, _("House rules"),
                setup->shows_house_rules ? "" : text_string(&rules),
                _("Other ways to play this game."))
            ->fold = setup->shows_house_rules ? FOLD_OPEN : FOLD_CLOSED;
    if (setup->shows_house_rules)
        add_options(setup, true);
    text_free(&rules);
}

/* The selection stays on its row when seats come and go above it. */
static void fill_form(Setup *setup)
{
    List *list = &setup->form.list;
    Row selected = selected_row(setup);
    list->count = 0;
    add_row(setup, (Row){ROW_START, 0}, _("Start the game"), "", _(setup->game->summary));
    add_seats(setup);
    add_options(setup, false);
    add_clock(setup);
    add_house_rules(setup);
    for (int i = 0; i < list->count; i++)
        if (setup->rows[i].kind == selected.kind && setup->rows[i].index == selected.index)
            list->selected = i;
}

static TimeControl step_clock(TimeControl clock, int step)
{
    int index = 0;
    while (index < COUNT_OF(CLOCKS) - 1 && CLOCKS[index].base < clock.base)
        index++;
    return CLOCKS[wrap_int(index + step, COUNT_OF(CLOCKS))];
}

/* Where it is on offer, a remote friend comes between a human and auto. */
static Player step_player(const Setup *setup, const Player *player, int step)
{
    int extra = setup->offers_remote;
    int index = player->kind == PLAYER_HUMAN ? 0 : player_choice_index(player) + extra;
    /* From a tenth, a step back is to its own whole level. */
    if (step < 0 && player->tenths % TENTHS)
        step = 0;
    index = wrap_int(index + step, PLAYER_CHOICES + extra);
    return extra && index == 1 ? (Player){.kind = PLAYER_REMOTE}
                               : player_choice(max_int(0, index - extra));
}

/* From auto, the tenths go on from the level that it would play. */
static void step_tenths(const Setup *setup, Player *player, int step)
{
    Tenths level = player->is_auto ? suggested_level(setup) : player->tenths;
    if (player->kind == PLAYER_LEVEL)
        *player = player_at(clamp_int(level + step, LOWEST_TENTHS, TOP_TENTHS));
}

static void change_row(Setup *setup, int step)
{
    Choices *choices = &setup->choices;
    Row row = selected_row(setup);
    if (row.kind == ROW_OPTION) {
        options_step(setup->game, &choices->options, row.index, step);
    } else if (row.kind == ROW_SEAT) {
        choices->seats[row.index] = step_player(setup, &choices->seats[row.index], step);
    } else if (row.kind == ROW_HOUSE_RULES) {
        setup->shows_house_rules = !setup->shows_house_rules;
    } else if (row.kind == ROW_CLOCK) {
        TimeControl clock = step_clock(choices->time_controls[0], step);
        for (Seat each = 0; each < MAX_SEATS; each++)
            choices->time_controls[each] = clock;
    }
}

static void change_seat(Ui *ui, Setup *setup, Seat seat, InputEvent event)
{
    char typed[NAME_BYTES];
    Problem problem;
    format_into(typed, sizeof typed, "%s", name_at(setup, seat));
    if (is_key(event, '+') || is_key(event, '=') || is_key(event, '-'))
        step_tenths(setup, &setup->choices.seats[seat], event.key == '-' ? -1 : 1);
    else if (is_key(event, 'c'))
        setup->choices.time_controls[seat] = step_clock(setup->choices.time_controls[seat], 1);
    else if (is_key(event, 'n') && dialog_edit(ui, _("Name"), typed, sizeof typed) &&
             !name_read(typed, name_at(setup, seat), &problem))
        dialog_tell(ui, problem.text);
}

static void paint_hints(Ui *ui, const Setup *setup)
{
    Action hints[9] = {hint_choose(ui), hint_change(ui), {"Enter", _("Start"), PRESS_ENTER}};
    Action *hint = hints + 3;
    if (selected_row(setup).kind == ROW_HOUSE_RULES) {
        hints[1] = (Action){"Enter", setup->shows_house_rules ? _("Hide") : _("Show"), PRESS_ENTER};
        hint--;
    }
    Seat seat = selected_seat(setup);
    if (seat != NO_SEAT && setup->choices.seats[seat].kind == PLAYER_LEVEL)
        *hint++ = (Action){"+/-", _("Tenths"), '+'};
    if (seat != NO_SEAT) {
        *hint++ = (Action){"n", _("Name"), 'n'};
        *hint++ = (Action){"c", _("Clock"), 'c'};
    }
    *hint++ = (Action){"F5", _("Rules"), PRESS_F5};
    *hint = hint_back();
    ui_hints(ui, hints);
}

static void paint_suggestion(Ui *ui, const Setup *setup)
{
    Text text = {0};
    if (setup->seat_count > 1)
        write_suggestion(suggested_level(setup), setup->sides, &text);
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
    paint_hints(ui, setup);
}

bool set_up_game(Ui *ui, const Game *game)
{
    Choices *remembered = &ui->settings->choices[game_index(game)];
    Setup setup = {.game = game, .progress = &ui->progress, .choices = *remembered};
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        setup.offers_remote |= remembered->seats[seat].kind == PLAYER_REMOTE;
    memcpy(setup.names, ui->settings->names, sizeof setup.names);
    for (;;) {
        fill_form(&setup);
        paint_setup(ui, &setup);
        InputEvent event = ui_wait(ui, wait_for_ever());
        if (is_leaving_menu(event))
            return false;
        FormAction action = form_handle(&setup.form, event);
        if (action == FORM_ENTER) {
            *remembered = setup.choices;
            memcpy(ui->settings->names, setup.names, sizeof setup.names);
            return true;
        }
        if (action != FORM_NOTHING)
            change_row(&setup, action);
        else if (is_key(event, PRESS_F5))
            read_rules(ui, game);
        else if (selected_seat(&setup) != NO_SEAT)
            change_seat(ui, &setup, selected_seat(&setup), event);
    }
}
