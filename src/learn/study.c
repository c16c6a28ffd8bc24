#include "learn/study.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/names.h"
#include "base/typed.h"
#include "base/words.h"
#include "play/move_words.h"

bool study_open(Study *study, Progress *progress, const Game *game, CourseKind kind,
                Problem *problem)
{
    *study = (Study){.progress = progress};
    if (!course_load(&study->course, game, kind, problem))
        return false;
    study->index = progress_next_exercise(progress, &study->course);
    return study->course.count > 0 ||
           refuse(problem,
                  kind == COURSE_LESSONS ? _("There are no lessons for %s")
                                         : _("There are no puzzles for %s"),
                  game->title);
}

void study_close(Study *study)
{
    attempt_free(&study->attempt);
    course_free(&study->course);
}

bool study_go(Study *study, int index, Problem *problem)
{
    Attempt attempt;
    if (index < 0 || index >= study->course.count)
        return refuse(problem, _("Choose a number from 1 to %d"), study->course.count);
    if (!attempt_start(&attempt, &study->course, index, problem))
        return false;
    attempt_free(&study->attempt);
    study->attempt = attempt;
    study->index = index;
    return true;
}

void study_play(Study *study, Move move)
{
    attempt_play(&study->attempt, move);
    Problem problem;
    if (attempt_has_succeeded(&study->attempt) &&
        !progress_add_solved(study->progress, &study->course, study->index, &problem))
        problem_set(&study->warning, _("Your progress is not being saved. %s"), problem.text);
}

void study_catch_up(Study *study)
{
    for (Move move; (move = attempt_own_move(&study->attempt)) != NO_MOVE;)
        study_play(study, move);
    if (study->attempt.phase == PHASE_WRONG)
        attempt_take_back(&study->attempt);
}

void study_write_place(const Study *study, Text *text)
{
    text_addf(text,
              study->course.kind == COURSE_LESSONS ? _("Lesson %d of %d") : _("Puzzle %d of %d"),
              study->index + 1, study->course.count);
}

void study_write_farewell(const Study *study, Text *text)
{
    const Course *course = &study->course;
    text_addf(text,
              course->kind == COURSE_LESSONS ? _("That was the last lesson of %s.")
                                             : _("That was the last puzzle of %s."),
              course->game->title);
    text_add(text, " ");
    text_addf(text, _("Solved: %d of %d."), progress_count_solved(study->progress, course),
              course->count);
}

static const struct {
    const char *name;
    const char *in_study; /* NULL where it does not apply */
    const char *in_review;
} WISHES[WISH_NONE] = {
    [WISH_HINT] = {"hint", N_("points out the piece to move, and then the move."), NULL},
    [WISH_ANSWER] = {"answer", N_("plays the answer for you to see."), NULL},
    [WISH_AGAIN] = {"again", N_("starts this one again."), NULL},
    [WISH_LIST] = {"list", N_("lists them all."), N_("lists the turning points.")},
    [WISH_NEXT] = {"next", N_("goes on to the next."), N_("looks one move on.")},
    [WISH_BACK] = {"back", N_("goes to the one before."), N_("looks one move back.")},
    [WISH_GOTO] = {"goto", N_("goes to number N."), N_("looks at the position after N moves.")},
    [WISH_MISTAKE] = {"mistake", NULL, N_("goes to the next turning point.")},
    [WISH_TRY] = {"try", NULL, N_("plays the better move, and lets you go on from there.")},
    [WISH_BOARD] = {"board", N_("draws the board again."), N_("draws the board again.")},
    [WISH_DESCRIBE] = {"describe", N_("lists every piece in words."),
                       N_("lists every piece in words.")},
    [WISH_RULES] = {"rules", N_("shows the rules of this game."),
                    N_("shows the rules of this game.")},
    [WISH_HELP] = {"help", N_("shows this help."), N_("shows this help.")},
    [WISH_MENU] = {"menu", N_("goes back to where you were."), N_("goes back to where you were.")},
    [WISH_QUIT] = {"quit", N_("leaves Oddboard."), N_("leaves Oddboard.")},
};

Wish wish_of(const char *line, int *number)
{
    char *words = tidy(line);
    char *rest = words;
    const char *word = next_word(&rest);
    Wish wish = 0;
    while (wish < WISH_NONE && !same_name(word, WISHES[wish].name))
        wish++;
    if (same_name(word, "q") || same_name(word, "exit"))
        wish = WISH_QUIT;
    else if (*word == '?')
        wish = WISH_HELP;
    int64_t read = 0;
    *number = read_number(next_word(&rest), 0, INT32_MAX, &read, NULL) ? (int)read : -1;
    free(words);
    return wish;
}

static void write_wishes(bool is_review, Text *text)
{
    text_addf(text, "\n## %s\n\n", _("Commands"));
    for (Wish wish = 0; wish < WISH_NONE; wish++) {
        const char *help = is_review ? WISHES[wish].in_review : WISHES[wish].in_study;
        if (help)
            text_addf(text, "- `%s%s` %s\n", WISHES[wish].name, wish == WISH_GOTO ? " N" : "",
                      _(help));
    }
}

void write_study_help(Text *text)
{
    text_addf(text, "# %s\n\n%s\n", _("Help"),
              _("Make your move just as in a game. A wrong move is explained and taken back, and "
                "you may try as often as you like."));
    write_wishes(false, text);
}

void write_review_help(Text *text)
{
    text_addf(text, "# %s\n\n%s\n", _("Help"),
              _("The graph shows one side's chances over the game: the higher, the better. A move "
                "that gave much away is marked `?!`, `?` or `??`, the worst last. A score of 100 "
                "is a small lead, and 1000 is all but a win."));
    write_wishes(true, text);
}

bool study_read_turn(const Study *study, const char *line, MoveList *turn, Problem *problem)
{
    const History *history = &study->attempt.record.history;
    if (study->attempt.phase != PHASE_WORKING)
        return refuse(problem, _("This one is over: type \"next\" or \"again\""));
    char *plain = tidy(line);
    Reading reading = read_turn(history->rules, history_position(history), plain, turn, problem);
    free(plain);
    return reading == READ_MOVE;
}

void study_play_turn(Study *study, const MoveList *turn)
{
    for (int i = 0; i < turn->count && study->attempt.phase == PHASE_WORKING; i++)
        study_play(study, turn->moves[i]);
}
