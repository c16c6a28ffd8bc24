#include "learn/progress.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/files.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/typed.h"
#include "base/words.h"

static const char FILE_NAME[] = "progress";
static const char FIRST_WORD[] = "oddboard-progress";
static const char *const SOLVED[COURSE_KINDS] = {"lesson", "puzzle"};

enum {
    PROGRESS_FORMAT = 1,
    MOST_TIMES = 1000 * 1000 * 1000,
    MOST_LINES = 20000,
    DEFEATS_TO_STEP_DOWN = 3
};

static Achievement achievement(const char *kind, const char *game, const char *item)
{
    Achievement made = {.count = 1};
    format_into(made.kind, sizeof made.kind, "%s", kind);
    format_into(made.game, sizeof made.game, "%s", game);
    format_into(made.item, sizeof made.item, "%s", item);
    return made;
}

static Achievement *find(const Progress *progress, const Achievement *wanted)
{
    for (int i = 0; i < progress->count; i++) {
        Achievement *known = &progress->achievements[i];
        if (strcmp(known->item, wanted->item) == 0 && strcmp(known->kind, wanted->kind) == 0 &&
            strcmp(known->game, wanted->game) == 0)
            return known;
    }
    return NULL;
}

static int times(const Progress *progress, Achievement wanted)
{
    const Achievement *known = find(progress, &wanted);
    return known ? known->count : 0;
}

static void add(Progress *progress, const Achievement *added)
{
    Achievement *known = find(progress, added);
    if (known) {
        known->count = min_int(known->count + added->count, MOST_TIMES);
        return;
    }
    progress->achievements = grow(progress->achievements, progress->count, sizeof *added);
    progress->achievements[progress->count++] = *added;
}

static bool read_heading(char *line, Problem *problem)
{
    int64_t format = 0;
    if (strcmp(next_word(&line), FIRST_WORD) != 0 ||
        !read_number(next_word(&line), 1, INT32_MAX, &format, NULL))
        return refuse(problem, _("This is not a file of progress"));
    return format <= PROGRESS_FORMAT ||
           refuse(problem, _("This file was written by a newer version of Oddboard"));
}

static bool read_achievement(char *line, Progress *progress, Problem *problem)
{
    const char *kind = next_word(&line);
    const char *game = next_word(&line);
    const char *item = next_word(&line);
    Achievement read = achievement(kind, game, item);
    int64_t count = 0;
    if (!*kind)
        return true;
    if (!read_number(next_word(&line), 0, MOST_TIMES, &count, NULL) || *next_word(&line) ||
        strcmp(read.kind, kind) != 0 || strcmp(read.game, game) != 0 ||
        strcmp(read.item, item) != 0 || progress->count == MOST_LINES)
        return refuse(problem, _("A line of progress is three short words and a number"));
    read.count = (int)count;
    add(progress, &read);
    return true;
}

bool progress_read(const char *text, Progress *progress, Problem *problem)
{
    bool valid = true;
    for (int number = 1; valid && *text; number++) {
        int length = (int)strcspn(text, "\n");
        char *line = format_string("%.*s", length, text);
        valid = (number == 1 ? read_heading(line, problem)
                             : read_achievement(line, progress, problem)) ||
                refuse_at(problem, _("Line %d"), number);
        free(line);
        text += length + (text[length] == '\n');
    }
    return valid;
}

void progress_write(const Progress *progress, Text *text)
{
    text_addf(text, "%s %d\n", FIRST_WORD, PROGRESS_FORMAT);
    for (int i = 0; i < progress->count; i++) {
        const Achievement *known = &progress->achievements[i];
        text_addf(text, "%s %s %s %d\n", known->kind, known->game, known->item, known->count);
    }
}

bool progress_load(Progress *progress, Problem *problem)
{
    *progress = (Progress){0};
    char *path = state_path(FILE_NAME);
    Text text = {0};
    if (path && file_exists(path))
        progress->has_failed = !file_read(path, &text, problem) ||
                               !(progress_read(text_string(&text), progress, problem) ||
                                 refuse_at(problem, "%s", path));
    text_free(&text);
    free(path);
    return !progress->has_failed;
}

void progress_free(Progress *progress)
{
    free(progress->achievements);
    *progress = (Progress){0};
}

/* The file itself is replaced at each write, so the lock is on another. Returns a descriptor to
 * close, or -1 where there is no lock to be had, and the write will say why. */
static int lock_beside(const char *path)
{
    char *name = format_string("%s.lock", path);
    int lock = open(name, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    free(name);
    if (lock >= 0)
        flock(lock, LOCK_EX);
    return lock;
}

/* Sets `stored` to the file as it is after the addition. */
static bool add_to_file(const char *path, const Achievement *added, Progress *stored,
                        Problem *problem)
{
    if (!make_parents(path, problem))
        return false;
    int lock = lock_beside(path);
    bool saved = progress_load(stored, problem);
    if (saved) {
        Text text = {0};
        add(stored, added);
        progress_write(stored, &text);
        saved = file_write(path, text_string(&text), problem);
        text_free(&text);
    }
    if (lock >= 0)
        close(lock);
    return saved;
}

static bool achieve(Progress *progress, Achievement added, Problem *problem)
{
    char *path = state_path(FILE_NAME);
    Progress stored = {0};
    bool saved = add_to_file(path, &added, &stored, problem);
    free(path);
    if (saved) {
        progress_free(progress);
        *progress = stored;
        return true;
    }
    progress_free(&stored);
    add(progress, &added);
    bool is_known = progress->has_failed;
    progress->has_failed = true;
    return is_known;
}

static Achievement solving_of(const Course *course, int index)
{
    return achievement(SOLVED[course->kind], course->game->id, course->exercises[index].id);
}

bool progress_add_solved(Progress *progress, const Course *course, int index, Problem *problem)
{
    return achieve(progress, solving_of(course, index), problem);
}

static Achievement result_against(const char *kind, const Game *game, int level)
{
    char number[16];
    format_into(number, sizeof number, "%d", level);
    return achievement(kind, game->id, number);
}

/* The seat of the only human, and the lowest level among its opponents. */
static bool is_rated(const Record *record, Seat *human, int *level)
{
    const Rules *rules = record->rules;
    int humans = 0;
    for (Seat seat = 0; seat < rules->seat_count; seat++)
        if (record->seats[seat].kind == PLAYER_HUMAN) {
            *human = seat;
            humans++;
        }
    *level = TOP_LEVEL;
    for (Seat seat = 0; seat < rules->seat_count; seat++) {
        if (record->seats[seat].kind == PLAYER_PROGRAM)
            return false;
        if (!seat_in(rules->teams[*human], seat))
            *level = min_int(*level, record->seats[seat].level);
    }
    return humans == 1 && rules->seat_count > 1 && record_is_over(record) &&
           record->history.moments[0].key == position_key(rules, &rules->start);
}

bool progress_add_result(Progress *progress, const Record *record, Problem *problem)
{
    Seat human = 0;
    int level = 0;
    if (!is_rated(record, &human, &level))
        return true;
    SeatSet winners = record_winners(record);
    const char *decided = seat_in(winners, human) ? "win" : "loss";
    return achieve(progress, result_against(winners ? decided : "draw", record->rules->game, level),
                   problem);
}

void progress_note_bout(Progress *progress, Bout *bout)
{
    if (!bout->is_decided || bout->is_counted || !record_is_over(&bout->record))
        return;
    bout->is_counted = true;
    Problem problem;
    if (!progress_add_result(progress, &bout->record, &problem) && !bout->has_warned_of_saving)
        problem_set(&bout->warning, _("Your progress is not being saved. %s"), problem.text);
}

bool progress_offers_lessons(Progress *progress, const Bout *bout)
{
    const Game *game = bout->record.rules->game;
    for (int i = 0; i < progress->count; i++)
        if (strcmp(progress->achievements[i].game, game->id) == 0)
            return false;
    if (bout->record.history.recorded > 0 || bout_human_count(bout) == 0 ||
        !course_exists(game, COURSE_LESSONS))
        return false;
    /* Nothing that the user has done is lost if this fails, so the warning can wait. */
    bool has_failed = progress->has_failed;
    achieve(progress, achievement("offer", game->id, "lessons"), NULL);
    progress->has_failed = has_failed;
    return true;
}

bool progress_has_solved(const Progress *progress, const Course *course, int index)
{
    return times(progress, solving_of(course, index)) > 0;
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
    return (Results){times(progress, result_against("win", game, level)),
                     times(progress, result_against("draw", game, level)),
                     times(progress, result_against("loss", game, level))};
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
