#include "learn/course.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "base/files.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/text.h"

static const char *const FOLDERS[COURSE_KINDS] = {"lessons", "puzzles"};

const char *course_name(CourseKind kind)
{
    return kind == COURSE_LESSONS ? _("Lessons") : _("Puzzles");
}

const char *exercise_grade(const Exercise *exercise)
{
    /* TRANSLATORS: These three say how hard a puzzle is. */
    static const char *const GRADES[] = {N_("Easy"), N_("Medium"), N_("Hard")};
    return _(GRADES[clamp_int(exercise->goal.turns, 1, COUNT_OF(GRADES)) - 1]);
}

static bool is_fenced_as(const Block *block, const char *label)
{
    return block->kind == BLOCK_FENCED && strcmp(block->label, label) == 0;
}

static bool is_id(const char *id)
{
    return id && *id && !id[strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-")];
}

static bool read_task(const Course *course, Exercise *exercise, Problem *problem)
{
    char *goal = block_value(exercise->task, "goal");
    char *answer = block_value(exercise->task, "answer");
    exercise->id = block_value(exercise->task, "id");
    /* TRANSLATORS: "id" and "answer" are words of a data file, and stay as they are. */
    bool valid = ((is_id(exercise->id) && answer && answer[strspn(answer, " \t")]) ||
                  refuse(problem, _("A task needs an \"id\" of its own and an \"answer\""))) &&
                 (!goal || goal_read(goal, &exercise->goal, problem));
    for (const Exercise *other = course->exercises; valid && other < exercise; other++)
        valid = strcmp(other->id, exercise->id) != 0 ||
                refuse(problem, _("A task needs an \"id\" of its own and an \"answer\""));
    free(answer);
    free(goal);
    return valid || refuse_at(problem, _("Line %d"), exercise->task->line);
}

/* An exercise runs from its heading, or else from its task, to the next of either. */
static bool add_exercise(Course *course, const Block *task, Problem *problem)
{
    const Block *blocks = course->document.blocks;
    const Block *first = task;
    const Block *end = task + 1;
    while (first > blocks && first[-1].kind == BLOCK_PARAGRAPH)
        first--;
    while (end < blocks + course->document.count && end->kind != BLOCK_HEADING &&
           !is_fenced_as(end, "task"))
        end++;
    bool has_heading = first > blocks && first[-1].kind == BLOCK_HEADING;
    course->exercises = grow(course->exercises, course->count, sizeof(Exercise));
    Exercise *exercise = &course->exercises[course->count++];
    *exercise = (Exercise){.first = has_heading ? first : task, .task = task, .end = end};
    exercise->title =
        has_heading ? copy_string(first[-1].text) : format_string(_("Puzzle %d"), course->count);
    return read_task(course, exercise, problem);
}

bool course_read(Course *course, const Game *game, CourseKind kind, Document document,
                 Problem *problem)
{
    *course = (Course){.game = game, .kind = kind, .document = document};
    bool valid = true;
    for (int i = 0; valid && i < document.count; i++)
        valid = !is_fenced_as(&document.blocks[i], "task") ||
                add_exercise(course, &document.blocks[i], problem);
    if (valid && (course->count > 0 || refuse(problem, _("There is no task in this file"))))
        return true;
    if (document.path)
        problem_locate(problem, "%s", document.path);
    course_free(course);
    return false;
}

bool course_exists(const Game *game, CourseKind kind)
{
    char *name = format_string("%s/%s.md", FOLDERS[kind], game->id);
    char *path = data_path(name);
    bool exists = file_exists(path);
    free(path);
    free(name);
    return exists;
}

bool course_load(Course *course, const Game *game, CourseKind kind, Problem *problem)
{
    Document document;
    *course = (Course){.game = game, .kind = kind};
    return !course_exists(game, kind) ||
           (document_load(FOLDERS[kind], game->id, &document, problem) &&
            course_read(course, game, kind, document, problem));
}

void course_free(Course *course)
{
    for (int i = 0; i < course->count; i++) {
        free(course->exercises[i].id);
        free(course->exercises[i].title);
    }
    free(course->exercises);
    document_free(&course->document);
    *course = (Course){.game = course->game, .kind = course->kind};
}

bool matches_any(const char *patterns, const char *separators, const char *move)
{
    char *list = copy_string(patterns);
    char *rest = NULL;
    bool matches = false;
    for (const char *pattern = strtok_r(list, separators, &rest); pattern && !matches;
         pattern = strtok_r(NULL, separators, &rest))
        matches = fnmatch(pattern, move, 0) == 0;
    free(list);
    return matches;
}

const char *exercise_reply(const Exercise *exercise, const char *label, const char *move)
{
    for (const Block *block = exercise->task; block + 1 < exercise->end; block++) {
        if (!is_fenced_as(block, label) || block[1].kind != BLOCK_PARAGRAPH)
            continue;
        char *tries = block_value(block, "tries");
        bool applies = !tries || matches_any(tries, " ", move);
        free(tries);
        if (applies)
            return block[1].text;
    }
    return NULL;
}
