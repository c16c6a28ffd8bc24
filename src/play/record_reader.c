#include "play/record_format.h"

#include <stdlib.h>
#include <string.h>

#include "base/files.h"
#include "base/i18n.h"
#include "base/typed.h"
#include "play/move_words.h"
#include "play/record_tags.h"

static const char DIGITS[] = "0123456789";

/* The length of a move number such as "12." or "12...", or of a chess player's result; else 0. */
static size_t ornament_length(const char *word)
{
    static const char *const RESULTS[] = {"1-0", "0-1", "1/2-1/2", "*"};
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
        if (!read_first_move(record->rules, history_position(&record->history), &moves, true, &move,
                             problem))
            return false;
        record_play(record, move);
    }
    return true;
}

/* Plays what stands in one line, between comments. A move number ends the move before it. */
static bool play_stretch(const char *start, size_t length, Record *record, Problem *problem)
{
    char *raw = format_string("%.*s", (int)length, start);
    char *plain = tidy(raw);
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
    free(raw);
    return played;
}

static bool read_comment(const char **cursor, int *line, Record *record, Problem *problem)
{
    const char *start = *cursor + 1;
    const char *end = strchr(start, '}');
    if (!end)
        return refuse(problem, _("A comment is never closed: \"}\" is missing"));
    char *comment = format_string("%.*s", (int)(end - start), start);
    record_add_comment(record, comment);
    free(comment);
    for (; start < end; start++)
        *line += *start == '\n';
    *cursor = end + 1;
    return true;
}

static bool read_moves(const char *at, int line, Record *record, Problem *problem)
{
    while (*at) {
        size_t length = strcspn(at, "{\n");
        bool valid = true;
        if (*at == '\n') {
            at++;
            line++;
        } else if (*at == '{') {
            valid = read_comment(&at, &line, record, problem);
        } else if (*at == '[') {
            valid = refuse(problem, _("A tag stands among the moves; a file holds one game"));
        } else {
            valid = play_stretch(at, length, record, problem);
            at += length;
        }
        if (!valid)
            return refuse_at(problem, _("Line %d"), line);
    }
    return true;
}

bool record_read(const char *text, Record *record, Problem *problem)
{
    if (!text[strspn(text, " \t\n")])
        return refuse(problem, _("The file is empty"));
    TagList tags = {0};
    Record read = {0};
    int line = 1;
    bool valid =
        tags_read(&text, &line, &tags, problem) && tags_start_record(&tags, &read, problem) &&
        read_moves(text, line, &read, problem) && tags_finish_record(&tags, &read, problem);
    tags_free(&tags);
    if (valid)
        *record = read;
    else
        record_free(&read);
    return valid;
}

bool record_load(const char *path, Record *record, Problem *problem)
{
    Text text = {0};
    bool loaded =
        file_read(path, &text, problem) &&
        (record_read(text_string(&text), record, problem) || refuse_at(problem, "%s", path));
    text_free(&text);
    return loaded;
}
