#include "learn/summary.h"

#include "base/i18n.h"
#include "learn/puzzle_rating.h"

enum { RECENT_GAMES = 10 };

bool summarise(Summary *summary, const Progress *progress, const Game *game, Problem *problem)
{
    const char *name = rated_name(progress, game, 0);
    Career career = career_of(progress, game, name ? name : "");
    *summary = (Summary){.game = game, .rating = career_number(&career), .suggested = career.level};
    career_free(&career);
    for (int level = LOWEST_LEVEL; level <= TOP_LEVEL; level++)
        summary->results[level] = progress_results(progress, game, level);
    summary->helped = progress_helped_results(progress, game);
    bool is_whole = true;
    for (CourseKind kind = 0; kind < COURSE_KINDS; kind++) {
        Course course;
        is_whole &= course_load(&course, game, kind, problem);
        summary->solved[kind] = progress_count_solved(progress, &course);
        summary->counts[kind] = course.count;
        if (kind == COURSE_PUZZLES)
            summary->puzzle_rating = puzzle_rating(progress, &course);
        course_free(&course);
    }
    return is_whole;
}

void write_suggestion(Tenths level, Text *text)
{
    /* TRANSLATORS: The level of the computer to play next: its name and its number. */
    text_addf(text, _("Suggested level: %s (%s)"), level_name(level / TENTHS),
              level_number(level).text);
}

/* Each person's rating, and in place of a chart its last few values. */
static void write_careers(const Progress *progress, const Game *game, Text *text)
{
    const char *name = NULL;
    for (int person = 0; (name = rated_name(progress, game, person)); person++) {
        Career career = career_of(progress, game, name);
        text_add(text, "\n  ");
        write_career(&career, text);
        if (career.games > 1) {
            text_addf(text, "\n    %s", _("Lately:"));
            for (int i = max_int(career.games - RECENT_GAMES, 0); i < career.games; i++)
                text_addf(text, " %d", career.elos[i + 1]);
        }
        career_free(&career);
    }
}

void write_summary_lines(const Summary *summary, const Progress *progress, Text *text)
{
    text_addf(text, "%s\n", summary->game->title);
    for (CourseKind kind = 0; kind < COURSE_KINDS; kind++)
        text_addf(text, "  %s: %d/%d\n", course_name(kind), summary->solved[kind],
                  summary->counts[kind]);
    if (summary->puzzle_rating > 0)
        text_addf(text, "  %s: %d\n", _("Puzzle rating"), summary->puzzle_rating);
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
    write_careers(progress, summary->game, text);
}
