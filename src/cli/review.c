#include "cli/subcommand.h"

#include <stdio.h>
#include <unistd.h>

#include "base/i18n.h"
#include "draw/printer.h"
#include "learn/commentary.h"
#include "model/notation.h"

enum { GAUGE_COLUMNS = 40 };

static void examine(Review *review, bool shows_progress)
{
    static const char FULL[GAUGE_COLUMNS + 1] = "========================================";
    while (review_step(review))
        if (shows_progress)
            fprintf(stderr, "\r[%-*.*s]", GAUGE_COLUMNS,
                    GAUGE_COLUMNS * review_percent(review) / 100, FULL);
    if (shows_progress)
        fprintf(stderr, "\r%*s\r", GAUGE_COLUMNS + 2, "");
}

static void add_score(Standing standing, Text *text)
{
    if (standing.value == VALUE_UNKNOWN)
        text_addf(text, "\t%+d", standing.score);
    else if (standing.value == VALUE_DRAW)
        text_add(text, "\tdraw");
    else
        text_addf(text, "\t%s %d", standing.value == VALUE_WIN ? "win" : "loss", standing.turns);
}

/* For scripts, so never translated. */
static void print_move(const Review *review, int index)
{
    static const char *const FAULTS[FAULT_KINDS] = {"", "inaccuracy", "mistake", "blunder"};
    const Rules *rules = history_rules(review->history);
    const Ply *ply = history_ply(review->history, index);
    const Finding *finding = &review->findings[index];
    Seat mover = ply->position.mover;
    Text text = {0};
    text_addf(&text, "%d\t%d\t%s", index + 1, mover + 1,
              recorded_move_name(review->history, index, MOVE_CANONICAL).text);
    add_score(finding[1].standings[mover], &text);
    if (finding->fault != FAULT_NONE) {
        text_addf(&text, "\t%s\t%s", FAULTS[finding->fault],
                  move_name(rules, &ply->position, finding->best, MOVE_CANONICAL).text);
        add_score(finding->after_best, &text);
    }
    puts(text_string(&text));
    text_free(&text);
}

static Status print_review(Record *record, const Arguments *arguments, Problem *problem)
{
    if (history_length(record->history) == 0) {
        problem_set(problem, _("There are no moves to review"));
        return STATUS_REFUSED;
    }
    Review review;
    review_start(&review, record->history);
    examine(&review, isatty(STDERR_FILENO) || has_flag(arguments, FLAG_VERBOSE));
    for (int i = 0; i < history_length(record->history); i++)
        print_move(&review, i);
    putchar('\n');
    Settings settings = read_settings(arguments);
    Printer printer = printer_for_output(&settings);
    print_summary(&printer, &review, reviewed_seat(record));
    review_free(&review);
    return STATUS_SUCCESS;
}

const Subcommand review_command = {
    .name = "review",
    .operands = "SETUP",
    .summary = N_("Score every move of a game, and show the better move for each mistake."),
    .flags = SETUP_FLAGS | WITH(FLAG_VERBOSE),
    .run_on = print_review,
};
