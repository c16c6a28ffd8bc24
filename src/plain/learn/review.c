#include "plain/learn/learn.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "learn/commentary.h"
#include "learn/turning_points.h"
#include "plain/plain.h"

enum { PERCENT_A_LINE = 20 };

/* False if a person at the keyboard cancels it. */
static bool examine(Console *console, Review *review)
{
    say("%s", console->is_interactive ? _("Going over the game. Enter cancels.")
                                      : _("Going over the game"));
    for (int told = 0; review_step(review);) {
        if (review_percent(review) >= told + PERCENT_A_LINE) {
            told = review_percent(review);
            say("%d%%", told);
        }
        char *line = console->is_interactive ? console_read(console, "", 0) : NULL;
        bool is_cancelled = line || console->has_ended;
        free(line);
        if (is_cancelled)
            return false;
    }
    return true;
}

static void show_position(const Console *console, const Review *review, const History *shown,
                          Seat seat)
{
    const Finding *finding = &review->findings[history_length(shown)];
    Marks marks = marks_none();
    if (finding->fault != FAULT_NONE)
        marks_add_advised(&marks, history_rules(shown), history_position(shown), finding->best);
    print_marked_board(&console->printer, shown, false, &marks);
    Text text = {0};
    write_standing(review, history_length(shown), seat, &text);
    text_add(&text, "\n");
    write_comment(review, history_length(shown), &text);
    print_prose(&console->printer, text_string(&text));
    text_free(&text);
}

/* The position that a wish asks to see, or -1. */
static int length_wished(const Review *review, int length, Wish wish, int number)
{
    switch (wish) {
    case WISH_NEXT:
        return min_int(length + 1, history_length(review->history));
    case WISH_BACK:
        return max_int(length - 1, 0);
    case WISH_GOTO:
        return clamp_int(number, 0, history_length(review->history));
    case WISH_MISTAKE:
        return review_next_turning_point(review, length, 1);
    default:
        return wish == WISH_BOARD ? length : -1;
    }
}

static bool obey(Console *console, const Review *review, const Record *record, History *shown,
                 const char *line)
{
    int number = 0;
    Wish wish = *line ? wish_of(line, &number) : WISH_MISTAKE;
    int length = length_wished(review, history_length(shown), wish, number);
    Session session;
    if (length >= 0) {
        history_seek(shown, length);
        show_position(console, review, shown, reviewed_seat(record));
    } else if (wish == WISH_LIST || wish == WISH_MISTAKE) {
        print_summary(&console->printer, review, reviewed_seat(record));
    } else if (wish == WISH_TRY && review_begin_sequel(review, history_length(shown), record,
                                                       &session, console->settings)) {
        plain_play(console, &session);
        session_end(&session);
    } else if (wish == WISH_NONE) {
        complain(refusal_in_review(line).text);
    }
    return plain_grant(console, wish, IN_REVIEW, shown);
}

void plain_review(Console *console, const Record *record)
{
    if (history_recorded(record->history) == 0) {
        complain(_("There are no moves to review"));
        return;
    }
    Review review;
    review_start(&review, record->history);
    bool stays = examine(console, &review);
    History *shown = history_copy(review.history);
    if (stays) {
        print_summary(&console->printer, &review, reviewed_seat(record));
        say(_("Enter shows each turning point on the board, \"try\" plays the better move, and "
              "\"menu\" goes back."));
    }
    while (stays) {
        char *line = console_read(console, _("Review> "), -1);
        stays = line && obey(console, &review, record, shown, line);
        free(line);
    }
    history_free(shown);
    review_free(&review);
}
