#include "record/verdict.h"

#include <stdlib.h>

#include "base/bits.h"
#include "base/i18n.h"

#include "record/titles.h"

enum { WARNING_ROUNDS = 10 };

void write_departure(const Record *record, Termination cause, Seat seat, Text *text)
{
    text_addf(text,
              cause == TERMINATION_TIME ? _("%s has run out of time.") : _("%s has resigned."),
              seat_title(record, seat));
}

void write_reason(const Record *record, Text *text)
{
    const Rules *rules = record->rules;
    Ending ending = history_ending(record->history);
    Termination termination = record_termination(record);
    Seat seat = record_terminated_by(record);
    if (termination == TERMINATION_RESIGNATION || termination == TERMINATION_TIME)
        write_departure(record, termination, seat, text);
    else if (termination == TERMINATION_AGREEMENT)
        text_add(text, _("The players have agreed to it."));
    else if (ending == ENDING_REPETITION)
        text_add(text, _("The same position has occurred three times."));
    else if (ending == ENDING_LENGTH)
        text_addf(text, _("The limit of %d moves each is reached."), MOVES_PER_SEAT);
    else if (ending == ENDING_NONE)
        text_add(text, _("No other side is left in the game."));
    else
        rules->game->view->explain_end(rules, history_position(record->history),
                                       seat_titles(record), text);
    FOR_EACH_BIT (loser, history_stayed_home(record->history)) {
        text_add(text, " ");
        text_addf(text, _("%s has stayed at home."), seat_title(record, loser));
    }
}

static void write_solo_verdict(const Record *record, Text *text)
{
    const History *history = record->history;
    BoardView *view = view_of(record->rules, history_position(history));
    text_addf(text,
              ngettext("Finished in %d move.", "Finished in %d moves.", history_length(history)),
              history_length(history));
    if (view->par > 0 && is_start(record->rules, &history_ply(history, 0)->position)) {
        text_add(text, " ");
        text_addf(text, _("The best possible is %d."), view->par);
    }
    free(view);
}

void write_verdict(const Record *record, Text *text)
{
    const Rules *rules = record->rules;
    SeatSet winners = record_winners(record);
    if (rules->seat_count == 1 && winners) {
        write_solo_verdict(record, text);
        return;
    }
    if (count_bits(winners) == 1)
        text_addf(text, _("%s wins."), seat_title(record, lowest_bit(winners)));
    else if (count_bits(winners) == 2)
        text_addf(text, _("%s and %s win."), seat_title(record, lowest_bit(winners)),
                  seat_title(record, highest_bit(winners)));
    else
        text_add(text, winners || rules->seat_count == 1 ? _("The game is over.")
                                                         : _("The game is drawn."));
    text_add(text, " ");
    write_reason(record, text);
    SeatSet passed_over = history_outcome(record->history).winners & ~winners;
    if (passed_over && record_has_left(record, lowest_bit(passed_over))) {
        text_add(text, " ");
        text_addf(text, _("%s had left the game."), seat_title(record, lowest_bit(passed_over)));
    }
}

/* Whether some legal move brings back a position that has occurred twice. */
static bool third_time_is_near(const History *history)
{
    MoveList legal;
    history_moves(history, &legal);
    History *trial = history_copy(history);
    bool is_near = false;
    for (int i = 0; i < legal.count && !is_near; i++) {
        history_play(trial, legal.moves[i]);
        is_near = history_ending(trial) == ENDING_REPETITION;
        history_seek(trial, history_length(history));
    }
    history_free(trial);
    return is_near;
}

bool write_draw_warning(const Record *record, Text *text)
{
    const History *history = record->history;
    if (!record->rules->game->house_draws || record_is_over(record))
        return false;
    int seats = record->rules->seat_count;
    int rounds = (history_moves_left(history) + seats - 1) / seats;
    if (history_occurrences(history) > 1 || third_time_is_near(history))
        text_add(text, _("A position has come twice: a third time draws the game."));
    else if (rounds <= WARNING_ROUNDS)
        text_addf(text,
                  ngettext("The game is drawn after %d more move each.",
                           "The game is drawn after %d more moves each.", rounds),
                  rounds);
    else
        return false;
    if (sides_at_home(record->rules, history_position(history))) {
        text_add(text, " ");
        text_add(text, _("A side that is still at home loses instead."));
    }
    return true;
}

int place_of(const Record *record, Seat seat)
{
    if (side_count(record->rules) <= 2)
        return 0;
    return record_is_over(record) ? record_outcome(record).places[seat]
                                  : record->departures[seat].place;
}

BoardView *view_with_places(const Record *record, const History *line)
{
    BoardView *view = view_of(record->rules, history_position(line));
    for (Seat seat = 0; seat < record->rules->seat_count; seat++) {
        int place = record_finishers_place(record, line, seat);
        if (place > 0)
            format_into(view->seats[seat].figure, sizeof view->seats[seat].figure, _("place %d"),
                        place);
    }
    return view;
}
