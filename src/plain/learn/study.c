#include "plain/learn/learn.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "games/registry.h"
#include "learn/briefing.h"
#include "learn/feedback.h"
#include "learn/summary.h"
#include "plain/plain.h"

void plain_progress(const Console *console)
{
    for (int i = 0; i < game_count(); i++) {
        Summary summary;
        Problem problem;
        Text text = {0};
        if (!summarise(&summary, &console->progress, game_at(i), &problem))
            complain(problem.text);
        write_summary_lines(&summary, &text);
        say("%s", text_string(&text));
        text_free(&text);
    }
}

bool plain_grant(Console *console, Wish wish, Venue venue, const History *history)
{
    Problem problem;
    if (wish == WISH_RULES &&
        !print_rules(&console->printer, history_rules(history)->game, &problem))
        complain(problem.text);
    char *page = page_wished(wish, venue, history);
    if (page)
        say_page(console, page);
    free(page);
    console->has_ended |= wish == WISH_QUIT;
    return wish != WISH_QUIT && wish != WISH_MENU;
}

static void show_board(const Console *console, const Attempt *attempt)
{
    Marks marks = attempt_marks(attempt);
    print_marked_board(&console->printer, attempt_history(attempt), false, &marks);
}

static void set_task(const Console *console, const Study *study)
{
    Text text = {0};
    text_add(&text, "\n**");
    study_write_place(study, &text);
    text_addf(&text, ": %s**\n",
              study->course.kind == COURSE_LESSONS ? study->attempt.exercise->title
                                                   : exercise_grade(study->attempt.exercise));
    attempt_write_idea(&study->attempt, &text);
    print_prose(&console->printer, text_string(&text));
    show_board(console, &study->attempt);
    text_truncate(&text, 0);
    attempt_write_task(&study->attempt, &text);
    print_prose(&console->printer, text_string(&text));
    text_free(&text);
}

/* Plays on to where the learner is wanted, and says what has happened since move `first`. */
static void catch_up(const Console *console, Study *study, int first)
{
    const Attempt *attempt = &study->attempt;
    study_catch_up(study);
    say_moves_since(attempt_history(attempt), first);
    if (history_length(attempt_history(attempt)) > first)
        show_board(console, attempt);
    print_prose(&console->printer, text_string(&attempt->reply));
    if (*study->warning.text)
        complain(study->warning.text);
    *study->warning.text = '\0';
    if (attempt->phase == PHASE_SOLVED)
        say("%s", attempt->is_showing ? _("That is the answer. Type \"again\" to try it yourself.")
                                      : _("Solved! Press Enter for the next one."));
}

static bool go(const Console *console, Study *study, int index)
{
    Problem problem;
    bool has_gone = study_go(study, index, &problem);
    if (has_gone)
        set_task(console, study);
    else
        complain(problem.text);
    return has_gone;
}

static void list_exercises(const Study *study)
{
    for (int i = 0; i < study->course.count; i++) {
        const Exercise *exercise = &study->course.exercises[i];
        bool is_solved = progress_has_solved(study->progress, &study->course, i);
        say("%d. %s%s%s", i + 1,
            study->course.kind == COURSE_LESSONS ? exercise->title : exercise_grade(exercise),
            is_solved ? ", " : "", is_solved ? _("solved") : "");
    }
}

static void play_typed(const Console *console, Study *study, const char *line)
{
    int first = history_length(attempt_history(&study->attempt));
    MoveList turn;
    Problem problem;
    if (!study_read_turn(study, line, &turn, &problem)) {
        complain(problem.text);
        return;
    }
    study_play_turn(study, &turn);
    catch_up(console, study, first);
}

/* Returns false when the learner leaves. */
static bool grant(Console *console, Study *study, Wish wish, int number)
{
    Attempt *attempt = &study->attempt;
    Text text = {0};
    if (wish == WISH_HINT) {
        feedback_hint(attempt);
        print_prose(&console->printer, text_string(&attempt->reply));
    } else if (wish == WISH_ANSWER) {
        attempt_show_answer(attempt);
        catch_up(console, study, attempt->start);
    } else if (wish == WISH_NEXT && study->index + 1 == study->course.count) {
        study_write_farewell(study, &text);
        say("%s", text_string(&text));
        wish = WISH_MENU;
    } else if (wish == WISH_NEXT || wish == WISH_BACK || wish == WISH_AGAIN) {
        go(console, study, max_int(0, study->index + (wish == WISH_NEXT) - (wish == WISH_BACK)));
    } else if (wish == WISH_GOTO) {
        go(console, study, number - 1);
    } else if (wish == WISH_LIST) {
        list_exercises(study);
    } else if (wish == WISH_BOARD) {
        show_board(console, attempt);
    }
    text_free(&text);
    return plain_grant(console, wish, IN_STUDY, attempt_history(attempt));
}

static bool obey(Console *console, Study *study, const char *line)
{
    int number = 0;
    Wish wish = wish_of(line, &number);
    if (!*line && study->attempt.phase == PHASE_SOLVED)
        wish = WISH_NEXT;
    if (wish == WISH_NONE && *line)
        play_typed(console, study, line);
    return grant(console, study, wish, number);
}

void plain_study(Console *console, const Bookmark *bookmark)
{
    Study study;
    Problem problem;
    if (!study_open(&study, &console->progress, bookmark->game, bookmark->kind, &problem)) {
        complain(problem.text);
        return;
    }
    say("%s: %s", bookmark->game->title, course_name(bookmark->kind));
    say(_("Type your move, or \"hint\", \"answer\", \"next\" or \"help\"."));
    for (bool stays = go(console, &study, bookmark->index < 0 ? study.index : bookmark->index);
         stays;) {
        char *line = console_read(console, "> ", -1);
        stays = line && obey(console, &study, line);
        free(line);
    }
    study_close(&study);
}
