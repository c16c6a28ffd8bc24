#include "record/moves.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/typed.h"
#include "base/words.h"
#include "record/move_words.h"
#include "record/tags.h"

static const char DIGITS[] = "0123456789";

/* The length of a move number such as "12." or "12...", or of a chess player's result; else 0. */
static size_t ornament_length(const char *word)
{
    static const char *const RESULTS[] = {"1-0", "0-1", "1/2-1/2", "½-½", "*"};
    for (int i = 0; i < COUNT_OF(RESULTS); i++)
        if (strcmp(word, RESULTS[i]) == 0)
            return strlen(word);
    size_t digits = strspn(word, DIGITS);
    size_t dots = strspn(word + digits, ".");
    return dots > 0 ? digits + dots : 0;
}

static bool play_moves(const char *moves, Record *record, Problem *problem)
{
    while (*moves) {
        Move move = NO_MOVE;
        if (record_is_over(record))
            return refuse(problem, _("\"%.40s\" comes after the end of the game"), moves);
        /* In chess, brackets hold moves that were not played. */
        if (*moves == '(')
            return refuse(problem, _("A comment stands between { and }, not between ( and )"));
        if (!read_first_move(record->rules, history_position(record->history), &moves, true, &move,
                             problem))
            return false;
        record_play(record, move);
    }
    return true;
}

/* A move number ends the move before it. */
bool record_play_line(const char *line, Record *record, Problem *problem)
{
    char *plain = tidy(line);
    char *moves = plain;
    bool played = true;
    for (char *word = plain; played && *word; word += strspn(word, " ")) {
        size_t ornament = ornament_length(word);
        if (ornament == 0) {
            word += strcspn(word, " ");
            continue;
        }
        *word = '\0';
        played = play_moves(moves, record, problem);
        word += ornament;
        moves = word + strspn(word, " ");
    }
    played = played && play_moves(moves, record, problem);
    free(plain);
    return played;
}

/* Moves run to a comment or the end of the line; but an editor may break a line after a dash. */
static size_t stretch_length(const char *text)
{
    size_t length = strcspn(text, "{\n");
    while (text[length] == '\n' && text[length - 1] == '-')
        length += 1 + strcspn(text + length + 1, "{\n");
    return length;
}

static bool play_stretch(const char **cursor, Record *record, Problem *problem)
{
    size_t length = stretch_length(*cursor);
    char *stretch = copy_part(*cursor, length);
    bool played = record_play_line(stretch, record, problem);
    free(stretch);
    *cursor += length;
    return played;
}

static void keep_comment(const char *start, size_t length, Record *record)
{
    char *comment = copy_part(start, length);
    record_add_comment(record, comment);
    free(comment);
}

static bool read_comment(const char **cursor, Record *record, Problem *problem)
{
    const char *start = *cursor + 1;
    const char *end = strchrnul(start, '}');
    if (!*end)
        return refuse(problem, _("A comment is never closed: \"}\" is missing"));
    keep_comment(start, end - start, record);
    *cursor = end + 1;
    return true;
}

static bool read_item(const char **cursor, bool begins_line, Record *record, Problem *problem)
{
    const char *at = *cursor = skip_blanks(*cursor);
    if (*at == '{')
        return read_comment(cursor, record, problem);
    if (*at == '[')
        return refuse(problem, _("A tag stands among the moves; a file holds one game"));
    if (begins_line && is_remark(at)) {
        *cursor = strchrnul(at, '\n');
        keep_comment(at, *cursor - at, record);
    } else if (*at == '\n') {
        ++*cursor;
    } else if (*at) {
        return play_stretch(cursor, record, problem);
    }
    return true;
}

bool record_read_moves(const char *text, int line, Record *record, Problem *problem)
{
    for (const char *at = text; *at;) {
        const char *start = at;
        if (!read_item(&at, at > text && at[-1] == '\n', record, problem))
            return refuse_at(problem, _("Line %d"), line);
        line += count_in(start, at - start, '\n');
    }
    return true;
}
