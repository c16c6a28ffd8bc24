#include "learn/progress_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/files.h"
#include "base/i18n.h"
#include "base/lock.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/typed.h"
#include "base/words.h"

static const char FILE_NAME[] = "progress";
static const char FIRST_WORD[] = "oddboard-progress";

enum { PROGRESS_FORMAT = 1, MOST_TIMES = 1000 * 1000 * 1000, MOST_LINES = 20000 };

Achievement achievement(const char *kind, const char *game, const char *item)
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

int progress_times(const Progress *progress, Achievement wanted)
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
    char *lines = copy_string(text);
    char *rest = lines;
    bool valid = true;
    for (int number = 1; valid && *rest; number++) {
        char *line = next_line(&rest);
        valid = (number == 1 ? read_heading(line, problem)
                             : read_achievement(line, progress, problem)) ||
                refuse_at(problem, _("Line %d"), number);
    }
    free(lines);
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

static bool load_achievements(Progress *progress, Problem *problem)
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

bool progress_load(Progress *progress, Problem *problem)
{
    bool is_whole = load_achievements(progress, problem);
    progress->results_have_failed = !results_load(&progress->results, problem);
    return is_whole && !progress->results_have_failed;
}

void progress_free(Progress *progress)
{
    results_free(&progress->results);
    free(progress->achievements);
    *progress = (Progress){0};
}

/* Sets `stored` to the file as it is after the addition. */
static bool add_to_file(const char *path, const Achievement *added, Progress *stored,
                        Problem *problem)
{
    if (!make_parents(path, problem))
        return false;
    int lock = lock_beside(path);
    bool saved = load_achievements(stored, problem);
    if (saved) {
        Text text = {0};
        add(stored, added);
        progress_write(stored, &text);
        saved = file_write(path, text_string(&text), problem);
        text_free(&text);
    }
    unlock(lock);
    return saved;
}

bool progress_achieve(Progress *progress, Achievement added, Problem *problem)
{
    char *path = state_path(FILE_NAME);
    Progress stored = {0};
    bool saved = add_to_file(path, &added, &stored, problem);
    free(path);
    if (saved) {
        free(progress->achievements);
        progress->achievements = stored.achievements;
        progress->count = stored.count;
        progress->has_failed = false;
        return true;
    }
    progress_free(&stored);
    add(progress, &added);
    bool is_known = progress->has_failed;
    progress->has_failed = true;
    return is_known;
}
