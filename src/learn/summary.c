#include "learn/summary.h"

#include "base/i18n.h"

bool summarise(Summary *summary, const Progress *progress, const Game *game, Problem *problem)
{
    *summary = (Summary){.game = game, .suggested = progress_suggested_level(progress, game)};
    for (int level = LOWEST_LEVEL; level <= TOP_LEVEL; level++)
        summary->results[level] = progress_results(progress, game, level);
    summary->helped = progress_helped_results(progress, game);
    bool is_whole = true;
    for (CourseKind kind = 0; kind < COURSE_KINDS; kind++) {
        Course course;
        is_whole &= course_load(&course, game, kind, problem);
        summary->solved[kind] = progress_count_solved(progress, &course);
        summary->counts[kind] = course.count;
        course_free(&course);
    }
    return is_whole;
}

void write_suggestion(int level, Text *text)
{
    /* TRANSLATORS: The level of the computer to play next: its name and its number. */
    text_addf(text, _("Suggested level: %s (%d)"), level_name(level), level);
}

void write_summary_lines(const Summary *summary, Text *text)
{
    text_addf(text, "%s\n", summary->game->title);
    for (CourseKind kind = 0; kind < COURSE_KINDS; kind++)
        text_addf(text, "  %s: %d/%d\n", course_name(kind), summary->solved[kind],
                  summary->counts[kind]);
    for (int level = LOWEST_LEVEL; level <= TOP_LEVEL; level++) {
        Tally results = summary->results[level];
        if (tally_games(results) == 0)
            continue;
        text_add(text, "  ");
        text_addf(text, _("Level %d: won %d, drawn %d, lost %d"), level, results.wins,
                  results.draws, results.losses);
        text_add(text, "\n");
    }
    if (tally_games(summary->helped) > 0) {
        text_add(text, "  ");
        write_tally(_("With help"), summary->helped, text);
        text_add(text, "\n");
    }
    text_add(text, "  ");
    write_suggestion(summary->suggested, text);
}
