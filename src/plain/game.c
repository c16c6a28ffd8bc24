/* A game in progress, as lines. */
#include "plain/presenter.h"

#include <stdio.h>
#include <stdlib.h>

#include "activities/common/common.h"
#include "activities/play/announce.h"
#include "activities/play/commands.h"
#include "activities/play/in_club.h"
#include "activities/play/play.h"
#include "base/i18n.h"
#include "base/names.h"
#include "base/words.h"
#include "commands/dispatch.h"
#include "learn/ratings.h"
#include "model/view.h"
#include "record/narration.h"
#include "record/titles.h"
#include "record/verdict.h"

/* How long a watcher has to press Enter between two computers' moves. */
enum { WATCHING_PACE = 700, MOVES_OF_A_BRANCH = 3 };

typedef struct {
    LinePresenter lines;
    char *typed_ahead; /* while a computer was thinking */
} GamePresenter;

static void say_unless_empty(Text *text)
{
    if (text->length > 0)
        say("%s", text_string(text));
    text_free(text);
}

static void say_standing(const Playing *playing)
{
    const Record *record = &playing->record;
    BoardView *view = view_with_places(record, playing->viewer.view.shown);
    Text text = {0};
    for (Seat seat = 0; seat < record->rules->seat_count; seat++) {
        const SeatView *shown = &view->seats[seat];
        text_separate(&text, "; ");
        text_addf(&text, "%s (%c): %s", hue_name(shown->hue), shown->badge, shown->figure);
        if (record_has_clock(record, seat))
            text_addf(&text, ", %s", clock_face(record->clocks[seat]).text);
        if (place_of(record, seat) > 0 && !viewer_is_browsing(&playing->viewer) &&
            !record_finishers_place(record, record->history, seat)) {
            text_add(&text, ", ");
            text_addf(&text, _("place %d"), place_of(record, seat));
        }
    }
    say("%s%s%s", text_string(&text), *view->fact ? "; " : "", view->fact);
    text_free(&text);
    free(view);
}

/* The comment on the move shown, and the other moves that were tried in its place or after it. */
static void say_notes(const Playing *playing)
{
    const Record *record = &playing->record;
    const char *comment = move_tree_comment(&record->tree, playing->viewer.view.node);
    if (*comment)
        say("{%s}", comment);
    if (!viewer_is_browsing(&playing->viewer))
        return;
    if (variation_start(record, playing->viewer.view.node) != NO_NODE)
        say(_("This is a variation: \"promote\" or \"delete\" it, or go back with \"live\"."));
    Branch branches[MAX_BRANCHES];
    int count = viewpoint_branches(&playing->viewer.view, record, branches);
    for (int i = 0; i < count; i++)
        if (branches[i].length == history_length(playing->viewer.view.shown)) {
            Text text = {0};
            write_branch(&playing->viewer.view, record, branches[i], MOVES_OF_A_BRANCH, &text);
            say(_("Variation %d: %s"), i + 1, text_string(&text));
            text_free(&text);
        }
}

static void say_ending(const Console *console, const Playing *playing)
{
    const Record *record = &playing->record;
    Text text = {0};
    write_verdict(record, &text);
    say_unless_empty(&text);
    write_series(store_results(console->progress.store), record, &text);
    write_rating_change(&console->progress, record, &text);
    say_unless_empty(&text);
    if (console->front_end.is_interactive)
        say(playing->club ? _("Type \"rematch\", \"review\" or \"lobby\".")
                          : _("Type \"rematch\", \"review\" or \"menu\"."));
}

static void show_game(const Console *console, const Playing *playing)
{
    show_marked_board(console, &playing->viewer, marks_none());
    if (console->settings->prints_boards)
        say_standing(playing);
    say_notes(playing);
    if (viewer_is_browsing(&playing->viewer))
        return;
    Text warning = {0};
    if (record_is_over(&playing->record))
        say_ending(console, playing);
    else if (write_draw_warning(&playing->record, &warning))
        say_unless_empty(&warning);
    int count = others_waiting(playing);
    if (offers_next_game(playing))
        say(ngettext("%d other game waits for you: Enter opens it.",
                     "%d other games wait for you: Enter opens the next.", count),
            count);
}

/* A member comes back to a game, and has to hear what the rival has played meanwhile. */
static void say_club_game(const Playing *playing)
{
    const Record *record = &playing->record;
    Text text = {0};
    if (playing->club && history_length(record->history) > 0)
        write_last_turn(record->history, seat_titles(record), &text);
    say_unless_empty(&text);
    if (days_a_move(playing))
        write_days_a_move(days_a_move(playing), &text);
    if (time_for_move(playing)) {
        text_add(&text, "; ");
        write_time_left(time_for_move(playing), &text);
    }
    say_unless_empty(&text);
}

static void introduce(const Console *console, const Playing *playing)
{
    const GameState *state = playing_state(playing);
    const Rules *rules = playing->record.rules;
    say("%s", rules->game->title);
    for (Seat seat = 0; seat < rules->seat_count; seat++) {
        Text player = {0};
        describe_player(state, seat, &player);
        say(_("Seat %d, %s: %s"), seat + 1, seat_name(rules, seat), text_string(&player));
        text_free(&player);
    }
    say_club_game(playing);
    if (!console->settings->prints_boards)
        say("%s", boards_are_off());
    show_game(console, playing);
    if (viewer_is_browsing(&playing->viewer))
        say(_(
            "Enter shows the next move, \"back\" the one before, and \"go\" plays on from there."));
    else if (state_turn(state) == TURN_HUMAN)
        say(_("Type a move such as %s, or \"rules\" or \"help\"."),
            example_move(rules, history_position(playing->record.history)).text);
}

/* The board is drawn only where somebody is to look at it. */
static bool is_worth_drawing(const Console *console, const Playing *playing)
{
    const GameState *state = playing_state(playing);
    return state_turn(state) != TURN_COMPUTER || viewer_is_browsing(&playing->viewer) ||
           (console->front_end.is_interactive && state_is_watched(state) && !state->is_skipping);
}

/* Scripts look for the lines with these labels, which are therefore never translated. */
static void show_to_send(const Playing *playing, const Notice *notice)
{
    const char *label = notice->kind == NOTICE_CODE ? "code" : "invitation";
    for (char *rest = notice->text; *rest;)
        say("%s: %s", label, next_line(&rest));
    Text text = {0};
    write_what_to_send(playing_state(playing), notice->kind, &text);
    say_unless_empty(&text);
}

static void show(Presenter *presenter, const Notice *notice)
{
    const LinePresenter *self = (LinePresenter *)presenter;
    const Playing *playing = playing_in(self->activity);
    show_common_notice(self, notice);
    if (notice->kind == NOTICE_CODE || notice->kind == NOTICE_INVITATION)
        show_to_send(playing, notice);
    if (notice->kind == NOTICE_PARTING)
        say("%s", notice->text);
    if (notice->kind == NOTICE_BELL && self->console->front_end.is_interactive)
        putchar('\a');
    if (notice->kind == NOTICE_NEW_GAME)
        introduce(self->console, playing);
    if (notice->kind != NOTICE_PLAYED && notice->kind != NOTICE_VIEW)
        return;
    say_moves_since(&playing->viewer, notice->first);
    Text openings = {0};
    write_new_openings(&playing->openings, playing->viewer.view.shown, notice->first, &openings);
    say_unless_empty(&openings);
    if (is_worth_drawing(self->console, playing))
        show_game(self->console, playing);
}

static bool is_urgent(const char *line)
{
    const char *argument = NULL;
    const CommandSpec *spec = command_of(line, PLAY_COMMANDS, &argument);
    return spec && same_name(spec->name, "now");
}

/* A rival in a club may take days, so a script's commands do not wait for one. Its moves do. */
static char *await_script_in_club(GamePresenter *self, Wakeup wakeup)
{
    char *line = console_await(self->lines.console, "", wakeup);
    const char *argument = NULL;
    if (!line || !*line || command_of(line, self->lines.activity->kind->commands, &argument))
        return line;
    self->typed_ahead = line;
    return NULL;
}

/* A script's next line is meant for after the computer's move, and so is most of what a player
 * types ahead. A watcher's is meant for now. */
static char *await_while_busy(GamePresenter *self, Wakeup wakeup)
{
    Console *console = self->lines.console;
    const Playing *playing = playing_in(self->lines.activity);
    if (!console->front_end.is_interactive && !self->typed_ahead &&
        playing_is_idle_in_club(playing))
        return await_script_in_club(self, wakeup);
    if (!console->front_end.is_interactive || self->typed_ahead) {
        console_sleep(console, wakeup);
        return NULL;
    }
    char *line = console_await(console, "", wakeup);
    if (!line || state_is_watched(playing_state(playing)) || playing->table || is_urgent(line))
        return line;
    self->typed_ahead = line;
    return NULL;
}

static Command await(Presenter *presenter, Wakeup wakeup)
{
    GamePresenter *self = (GamePresenter *)presenter;
    const Playing *playing = playing_in(self->lines.activity);
    const GameState *state = playing_state(playing);
    Command command = no_command();
    char prompt[NAME_BYTES + 2] = "> ";
    if (state_turn(state) == TURN_HUMAN && !viewer_is_browsing(&playing->viewer))
        format_into(prompt, sizeof prompt, "%s> ",
                    seat_title(&playing->record, state_mover(state)));
    if (self->lines.activity->is_left)
        return command;
    if (wakeup.is_busy) {
        command.line = await_while_busy(self, wakeup);
    } else if (self->typed_ahead) {
        command.line = self->typed_ahead;
        self->typed_ahead = NULL;
    } else {
        command.line = console_await(self->lines.console, prompt, wakeup);
    }
    return command;
}

static void close_presenter(Presenter *presenter)
{
    free(((GamePresenter *)presenter)->typed_ahead);
    line_presenter_close(presenter);
}

Presenter *present_game(Console *console, Activity *activity)
{
    static const PresenterKind GAME = {show, line_presenter_is_ready, await, close_presenter};
    playing_in(activity)->pace.watched = console->front_end.is_interactive ? WATCHING_PACE : 0;
    introduce(console, playing_in(activity));
    if (playing_in(activity)->offers_lessons)
        say(_("New to this game? Type \"learn\" for its lessons."));
    return &line_presenter_new(sizeof(GamePresenter), &GAME, console, activity)->presenter;
}
