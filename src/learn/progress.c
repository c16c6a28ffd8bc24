#include "learn/progress.h"

#include <string.h>

#include "base/i18n.h"

static const char *const SOLVED[COURSE_KINDS] = {"lesson", "puzzle"};

enum { DEFEATS_TO_STEP_DOWN = 3 };

static Achievement solving_of(const Course *course, int index)
{
    return achievement(SOLVED[course->kind], course->game->id, course->exercises[index].id);
}

bool progress_add_solved(Progress *progress, const Course *course, int index, Problem *problem)
{
    return progress_achieve(progress, solving_of(course, index), problem);
}

static Achievement result_against(const char *kind, const Game *game, int level)
{
    char number[16];
    format_into(number, sizeof number, "%d", level);
    return achievement(kind, game->id, number);
}

/* The lowest level among the opponents of the only human; 0 for a game that is not counted. */
static int rated_level(const Record *record)
{
    const Rules *rules = record->rules;
    Seat human = record_only_human(record);
    if (human == NO_SEAT || rules->seat_count == 1 || !record_is_over(record) ||
        !is_start(rules, &history_ply(record->history, 0)->position))
        return 0;
    int level = TOP_LEVEL;
    for (Seat seat = 0; seat < rules->seat_count; seat++) {
        if (record->seats[seat].kind == PLAYER_PROGRAM)
            return 0;
        if (seat_in(rivals_of(rules, human), seat))
            level = min_int(level, record->seats[seat].level);
    }
    return level;
}

bool progress_add_result(Progress *progress, const Record *record, Problem *problem)
{
    int level = rated_level(record);
    if (level == 0)
        return true;
    SeatSet winners = record_winners(record);
    const char *decided = seat_in(winners, record_only_human(record)) ? "win" : "loss";
    return progress_achieve(
        progress, result_against(winners ? decided : "draw", record->rules->game, level), problem);
}

void progress_note_session(Progress *progress, Session *session)
{
    if (!session->is_decided || session->is_counted || !record_is_over(&session->record))
        return;
    session->is_counted = true;
    Problem problem;
    if (!progress_add_result(progress, &session->record, &problem) &&
        !session->has_warned_of_saving)
        problem_set(&session->warning, _("Your progress is not being saved. %s"), problem.text);
}

bool progress_offers_lessons(Progress *progress, const Session *session)
{
    const Game *game = session->record.rules->game;
    for (int i = 0; i < progress->count; i++)
        if (strcmp(progress->achievements[i].game, game->id) == 0)
            return false;
    if (history_recorded(session->record.history) > 0 || session_human_count(session) == 0 ||
        !course_exists(game, COURSE_LESSONS))
        return false;
    /* Nothing that the user has done is lost if this fails, so the warning can wait. */
    bool has_failed = progress->has_failed;
    progress_achieve(progress, achievement("offer", game->id, "lessons"), NULL);
    progress->has_failed = has_failed;
    return true;
}

bool progress_has_solved(const Progress *progress, const Course *course, int index)
{
    return progress_times(progress, solving_of(course, index)) > 0;
}

int progress_count_solved(const Progress *progress, const Course *course)
{
    int count = 0;
    for (int i = 0; i < course->count; i++)
        count += progress_has_solved(progress, course, i);
    return count;
}

int progress_next_exercise(const Progress *progress, const Course *course)
{
    for (int i = 0; i < course->count; i++)
        if (!progress_has_solved(progress, course, i))
            return i;
    return 0;
}

Results progress_results(const Progress *progress, const Game *game, int level)
{
    return (Results){progress_times(progress, result_against("win", game, level)),
                     progress_times(progress, result_against("draw", game, level)),
                     progress_times(progress, result_against("loss", game, level))};
}

int progress_suggested_level(const Progress *progress, const Game *game)
{
    int suggested = 0;
    for (int level = LOWEST_LEVEL; level <= TOP_LEVEL; level++) {
        Results results = progress_results(progress, game, level);
        if (results.wins > 0 && results.wins >= results.losses)
            suggested = min_int(level + 1, TOP_LEVEL);
    }
    for (suggested = suggested ? suggested : USUAL_LEVEL; suggested > LOWEST_LEVEL; suggested--) {
        Results results = progress_results(progress, game, suggested);
        if (results.losses - results.wins < DEFEATS_TO_STEP_DOWN)
            break;
    }
    return suggested;
}
