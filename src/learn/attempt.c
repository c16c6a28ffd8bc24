#include "learn/attempt.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/words.h"
#include "draw/diagram.h"
#include "model/advice.h"
#include "model/notation.h"
#include "play/verdict.h"

/* Far more than any exercise needs. It only bounds the wait if one is wrongly written. */
enum { MOST_NODES = 30 * 1000 * 1000 };

static const History *history_of(const Attempt *attempt)
{
    return &attempt->record.history;
}

static int moves_played(const Attempt *attempt)
{
    return history_of(attempt)->length - attempt->start;
}

static bool read_answer(Attempt *attempt, Problem *problem)
{
    History *history = &attempt->record.history;
    char *words = block_value(attempt->exercise->task, "answer");
    char *rest = words;
    bool valid = true;
    do {
        const char *word = next_word(&rest);
        valid =
            record_play_typed(&attempt->record, word, problem) || refuse_at(problem, "%.40s", word);
        if (valid)
            attempt->answer[attempt->answer_length++] = history->moments[history->length - 1].move;
    } while (valid && rest[strspn(rest, " ")] && attempt->answer_length < MAX_LINE);
    history_seek(history, attempt->start);
    free(words);
    return valid;
}

bool attempt_start(Attempt *attempt, const Course *course, int index, Problem *problem)
{
    const Exercise *exercise = &course->exercises[index];
    *attempt = (Attempt){.course = course, .exercise = exercise};
    if (diagram_record(course->game, exercise->task, &attempt->record, problem)) {
        attempt->start = history_of(attempt)->length;
        attempt->learner = history_position(history_of(attempt))->mover;
        attempt->judge = judge_new(attempt->record.rules, MOST_NODES);
        if (read_answer(attempt, problem))
            return true;
        attempt_free(attempt);
    }
    problem_locate(problem, _("Line %d"), exercise->task->line);
    return course->document.path ? refuse_at(problem, "%s", course->document.path) : false;
}

void attempt_free(Attempt *attempt)
{
    judge_free(&attempt->judge);
    record_free(&attempt->record);
    text_free(&attempt->reply);
}

/* A puzzle has no prose of its own. */
static void write_puzzle_idea(const Attempt *attempt, Text *text)
{
    History before = history_copy(history_of(attempt));
    history_seek(&before, attempt->start);
    if (attempt->start > 0) {
        write_last_turn(&before, text);
        text_add(text, "\n\n");
    }
    if (attempt->exercise->goal.kind == GOAL_DEFEND)
        text_add(text, _("Every move but one lets your opponent force a win."));
    else if (before.rules->seat_count == 1)
        text_add(text, _("Any way that is fast enough will do."));
    else
        text_add(text,
                 _("Any win that is fast enough will do. The computer defends as well as it can."));
    history_free(&before);
}

void attempt_write_idea(const Attempt *attempt, Text *text)
{
    if (attempt->exercise->first == attempt->exercise->task)
        write_puzzle_idea(attempt, text);
    for (const Block *block = attempt->exercise->first; block + 1 < attempt->exercise->task;
         block++)
        text_addf(text, "%s%s", block > attempt->exercise->first ? "\n\n" : "", block->text);
}

void attempt_write_task(const Attempt *attempt, Text *text)
{
    const Exercise *exercise = attempt->exercise;
    const char *name = seat_name(attempt->record.rules, attempt->learner);
    int turns = exercise->goal.turns;
    if (exercise->first < exercise->task)
        text_add(text, exercise->task[-1].text);
    else if (exercise->goal.kind == GOAL_DEFEND)
        text_addf(text, _("%s to play. Find the only defence."), name);
    else if (attempt->record.rules->seat_count == 1)
        text_addf(text, ngettext("Finish in %d move.", "Finish in %d moves.", turns), turns);
    else
        text_addf(
            text,
            ngettext("%s to play and win in %d turn.", "%s to play and win in %d turns.", turns),
            name, turns);
}

void attempt_write_answer(const Attempt *attempt, Text *text)
{
    const History *history = history_of(attempt);
    for (int i = attempt->start; i < history->length; i++) {
        const Moment *moment = &history->moments[i];
        if (i == attempt->start || moment->position.seat != moment[-1].position.seat)
            text_addf(text, "%s%s:", i > attempt->start ? "\n" : "",
                      seat_name(history->rules, moment->position.mover));
        text_addf(text, " `%s`", recorded_move_name(history, i, MOVE_CANONICAL).text);
    }
}

/* The goal as it stands now: each turn that the learner has finished leaves one fewer to win in. */
static Goal goal_left(const Attempt *attempt)
{
    const History *history = history_of(attempt);
    Goal goal = attempt->exercise->goal;
    for (int i = attempt->start; goal.kind == GOAL_WIN && i < history->length; i++)
        goal.turns -= history->moments[i].position.mover == attempt->learner &&
                      history_begins_turn(history, i + 1);
    return goal;
}

/* The next move of the answer, if it can still be played; with a solver to ask instead, only if
 * play has followed the answer so far. */
static Move answered_move(const Attempt *attempt)
{
    const History *history = history_of(attempt);
    int played = moves_played(attempt);
    for (int i = 0; attempt->exercise->goal.kind != GOAL_LINE && i < played; i++)
        if (history->moments[attempt->start + i].move != attempt->answer[i])
            return NO_MOVE;
    return played < attempt->answer_length && is_legal(history->rules, history_position(history),
                                                       attempt->answer[played], NULL)
               ? attempt->answer[played]
               : NO_MOVE;
}

static bool is_learners_turn(const Attempt *attempt)
{
    return history_position(history_of(attempt))->mover == attempt->learner;
}

static bool is_accepted(const Attempt *attempt, Move move)
{
    if (move == answered_move(attempt))
        return true;
    if (attempt->exercise->goal.kind != GOAL_LINE)
        return judge_move(&attempt->judge, history_of(attempt), goal_left(attempt), move) ==
               ANSWER_YES;
    char *words = block_value(attempt->exercise->task, "accept");
    char *rest = words;
    const char *patterns = "";
    for (int i = 0; words && i <= moves_played(attempt); i++)
        patterns = next_word(&rest);
    bool accepted = matches_any(patterns, "|", next_move_name(history_of(attempt), move).text);
    free(words);
    return accepted;
}

Move attempt_right_move(const Attempt *attempt)
{
    const History *history = history_of(attempt);
    Move move = answered_move(attempt);
    if (move != NO_MOVE)
        return move;
    if (attempt->exercise->goal.kind != GOAL_LINE)
        return is_learners_turn(attempt)
                   ? judge_best_move(&attempt->judge, history, goal_left(attempt))
                   : judge_stiffest_reply(&attempt->judge, history, goal_left(attempt).turns);
    MoveList legal;
    history_moves(history, &legal);
    for (int i = 0; i < legal.count; i++)
        if (!is_learners_turn(attempt) || is_accepted(attempt, legal.moves[i]))
            return legal.moves[i];
    return NO_MOVE;
}

Move attempt_own_move(const Attempt *attempt)
{
    if (attempt->phase != PHASE_WORKING)
        return NO_MOVE;
    if (attempt->is_showing || !is_learners_turn(attempt))
        return attempt_right_move(attempt);
    return must_end_turn(history_of(attempt)) ? PASS : NO_MOVE;
}

/* Whether most of a sample of the moves meet the goal, so that none is worth naming. */
static bool anything_will_do(const Judge *judge, const History *history, Goal goal)
{
    enum { SAMPLE = 5 };
    MoveList legal;
    history_moves(history, &legal);
    int meeting = 0;
    for (int i = 0; i < SAMPLE; i++)
        meeting += judge_whole_turn(judge, history, goal, legal.moves[i * legal.count / SAMPLE]) ==
                   ANSWER_YES;
    return 2 * meeting > SAMPLE;
}

/* Says how the opponent makes use of a move that fails a goal. */
static void write_refutation(const Attempt *attempt, Move move, Text *text)
{
    Goal goal = goal_left(attempt);
    History trial = history_copy(history_of(attempt));
    play_as_whole_turn(&trial, move);
    const Rules *rules = trial.rules;
    const char *rival = seat_name(rules, history_position(&trial)->mover);
    Goal theirs =
        goal.kind == GOAL_WIN ? (Goal){GOAL_DEFEND, goal.turns - 1} : (Goal){GOAL_WIN, goal.turns};
    bool is_over = history_ending(&trial) != ENDING_NONE;
    bool is_just_slow = !is_over && goal.kind == GOAL_WIN &&
                        (theirs.turns == 0 || rules->seat_count == 1 ||
                         anything_will_do(&attempt->judge, &trial, theirs));
    Move answer =
        is_over || is_just_slow ? NO_MOVE : judge_best_move(&attempt->judge, &trial, theirs);
    if (is_over)
        text_add(text, _("That ends the game, and not in your favour."));
    else if (theirs.turns == 0)
        text_add(text, _("That does not win at once."));
    else if (answer == NO_MOVE)
        text_add(text, rules->seat_count == 1 ? _("After that you cannot finish in time.")
                                              : _("After that you cannot win in time."));
    else
        /* TRANSLATORS: In these two, a colour and then its move. */
        text_addf(text,
                  goal.kind == GOAL_WIN ? _("%s answers `%s`, and you cannot win in time.")
                                        : _("%s answers `%s`, and wins by force."),
                  rival, next_move_name(&trial, answer).text);
    history_free(&trial);
}

static void write_objection(Attempt *attempt, Move move)
{
    const char *reply =
        exercise_reply(attempt->exercise, "wrong", next_move_name(history_of(attempt), move).text);
    text_addf(&attempt->reply, "**%s**", _("Not quite."));
    if (attempt->exercise->goal.kind != GOAL_LINE) {
        text_add(&attempt->reply, " ");
        write_refutation(attempt, move, &attempt->reply);
    }
    if (reply)
        text_addf(&attempt->reply, " %s", reply);
}

static bool has_met_goal(const Attempt *attempt)
{
    const History *history = history_of(attempt);
    GoalKind kind = attempt->exercise->goal.kind;
    return history_ending(history) != ENDING_NONE ||
           (kind == GOAL_LINE && moves_played(attempt) == attempt->answer_length) ||
           (kind == GOAL_DEFEND && !is_in_mid_turn(history));
}

static void write_praise(Attempt *attempt)
{
    const History *history = history_of(attempt);
    const char *reply = exercise_reply(attempt->exercise, "right", "");
    const Moment *first = &history->moments[attempt->start];
    if (reply) {
        text_add(&attempt->reply, reply);
    } else if (record_is_over(&attempt->record)) {
        write_reason(&attempt->record, &attempt->reply);
    } else {
        text_add(&attempt->reply, _("That move holds."));
        explain_move(history->rules, &first->position, first->move, 1, &attempt->reply);
    }
}

static const char *encouragement(const Attempt *attempt)
{
    if (!is_learners_turn(attempt) || !is_in_mid_turn(history_of(attempt)))
        return _("Good. Keep going.");
    if (is_accepted(attempt, PASS))
        return _("Good. Now end your turn.");
    return attempt->exercise->goal.kind == GOAL_LINE
               ? _("Good. Keep going.")
               : _("That does no harm, but there is more to do in this turn.");
}

void attempt_play(Attempt *attempt, Move move)
{
    text_truncate(&attempt->reply, 0);
    attempt->hints = 0;
    attempt->was_wrong = is_learners_turn(attempt) && !is_accepted(attempt, move);
    if (attempt->was_wrong) {
        write_objection(attempt, move);
        attempt->phase = PHASE_WRONG;
    }
    record_play(&attempt->record, move);
    if (attempt->phase == PHASE_WRONG)
        return;
    if (has_met_goal(attempt)) {
        attempt->phase = PHASE_SOLVED;
        write_praise(attempt);
    } else if (!attempt->is_showing) {
        text_add(&attempt->reply, encouragement(attempt));
    }
}

void attempt_take_back(Attempt *attempt)
{
    history_seek(&attempt->record.history, history_of(attempt)->length - 1);
    attempt->phase = PHASE_WORKING;
}

void attempt_restart(Attempt *attempt)
{
    history_seek(&attempt->record.history, attempt->start);
    text_truncate(&attempt->reply, 0);
    attempt->phase = PHASE_WORKING;
    attempt->is_showing = false;
    attempt->hints = 0;
}

void attempt_show_answer(Attempt *attempt)
{
    attempt_restart(attempt);
    attempt->is_showing = true;
}

void attempt_give_hint(Attempt *attempt)
{
    const History *history = history_of(attempt);
    Move move = attempt->phase == PHASE_WORKING ? attempt_right_move(attempt) : NO_MOVE;
    if (move == NO_MOVE)
        return;
    text_truncate(&attempt->reply, 0);
    attempt->was_wrong = false;
    attempt->hinted = move;
    attempt->hints += move_from(move) == NO_CELL ? 2 : 1;
    if (attempt->hints > 1) {
        write_hint(history->rules, history_position(history), move, &attempt->reply);
        return;
    }
    BoardView *view = view_of(history->rules, history_position(history));
    text_addf(&attempt->reply, _("Look at the piece on %s."),
              view_cell(view, move_from(move))->name.text);
    free(view);
}

Marks attempt_marks(const Attempt *attempt)
{
    const History *history = history_of(attempt);
    Marks marks = marks_none();
    if (attempt->hints == 1)
        marks_add(&marks, move_from(attempt->hinted), MARK_CHOSEN);
    else if (attempt->hints > 1)
        marks_add_advised(&marks, history->rules, history_position(history), attempt->hinted);
    char *names = moves_played(attempt) == 0 ? block_value(attempt->exercise->task, "mark") : NULL;
    BoardView *view = view_of(history->rules, history_position(history));
    for (char *rest = names; rest && *rest;) {
        const CellView *cell = view_cell_named(view, next_word(&rest));
        if (cell)
            marks_add(&marks, cell->id, MARK_TARGET);
    }
    free(view);
    free(names);
    return marks;
}

bool attempt_has_succeeded(const Attempt *attempt)
{
    return attempt->phase == PHASE_SOLVED && !attempt->is_showing;
}
