#include "record/moves.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/typed.h"
#include "base/words.h"
#include "record/annotation.h"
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

/* Where the reading goes on once a variation is closed. */
typedef struct {
    NodeId node;
    int length;
    int line;
} Fork;

/* The record's live end and history follow the reading into each variation, and out again. */
typedef struct {
    Record *record;
    int format;
    int line;
    Fork *forks;
    int depth;
    bool is_typed;        /* the moves are being played now, so they become the main line */
    bool opens_variation; /* no move of the innermost has been read yet */
    const char *preface;  /* an annotation before that move, which is kept with it */
} Reader;

/* The grade with which the text from `start` to `end` ends, but for spaces and commas. */
static Grade grade_before(const char *start, const char *end)
{
    while (end > start && strchr(" ,;", end[-1]))
        end--;
    const char *sign = end;
    while (sign > start && (sign[-1] == '!' || sign[-1] == '?'))
        sign--;
    for (Grade grade = GRADE_GOOD; sign < end && grade < GRADE_COUNT; grade++)
        if (strlen(grade_sign(grade)) == (size_t)(end - sign) &&
            starts_with(sign, grade_sign(grade)))
            return grade;
    return GRADE_NONE;
}

static void keep_preface(Reader *reader)
{
    const char *start = reader->preface;
    if (start)
        annotation_read(start + 1, annotation_end(start, reader->format), reader->format,
                        reader->record, reader->record->end);
    reader->preface = NULL;
}

static void add_move(Reader *reader, Move move, Grade grade)
{
    Record *record = reader->record;
    if (reader->is_typed) {
        record_play(record, move);
    } else {
        record->end = move_tree_add(&record->tree, record->end, move);
        history_play(record->history, move);
    }
    if (grade != GRADE_NONE)
        record->tree.nodes[record->end].grade = (uint8_t)grade;
    reader->opens_variation = false;
    keep_preface(reader);
}

static bool play_moves(const char *moves, Reader *reader, Problem *problem)
{
    const Record *record = reader->record;
    while (*moves) {
        const char *start = moves;
        Move move = NO_MOVE;
        if (reader->is_typed ? record_is_over(record)
                             : history_ending(record->history) != ENDING_NONE)
            return refuse(problem, _("\"%.40s\" comes after the end of the game"), moves);
        if (!read_first_move(record->rules, history_position(record->history), &moves, true, &move,
                             problem))
            return false;
        add_move(reader, move, grade_before(start, moves));
    }
    return true;
}

/* A move number ends the move before it. */
static bool play_line(const char *line, Reader *reader, Problem *problem)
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
        played = play_moves(moves, reader, problem);
        word += ornament;
        moves = word + strspn(word, " ");
    }
    played = played && play_moves(moves, reader, problem);
    free(plain);
    return played;
}

bool record_play_line(const char *line, Record *record, Problem *problem)
{
    return play_line(line, &(Reader){.record = record, .is_typed = true}, problem);
}

static bool is_alphanumeric(char character)
{
    return is_letter(character) || is_digit(character);
}

/* The length of brackets that belong to a move, as in "drop(3)" or "move(a,a,2,b,4)"; else 0. */
static size_t arguments_length(const char *text)
{
    enum { LONGEST = 32 };
    size_t length = 1;
    for (; length < LONGEST && text[length] != ')'; length++)
        if (is_alphanumeric(text[length]) ? is_alphanumeric(text[length + 1])
                                          : text[length] != ',' && text[length] != ' ')
            return 0;
    return length > 1 && length < LONGEST ? length + 1 : 0;
}

/* Moves run to any other item or the end of the line; but an editor may break a line after a dash.
 */
static size_t stretch_length(const char *text, bool is_in_variation)
{
    size_t length = 0;
    for (size_t more = 1; more > 0; length += more) {
        length += strcspn(text + length, is_in_variation ? "{$\n()" : "{$\n(");
        if (text[length] == '(')
            more = length > 0 ? arguments_length(text + length) : 0;
        else
            more = text[length] == '\n' && length > 0 && text[length - 1] == '-';
    }
    return length;
}

static bool read_stretch(const char **cursor, Reader *reader, Problem *problem)
{
    size_t length = stretch_length(*cursor, reader->depth > 0);
    char *stretch = copy_part(*cursor, length);
    bool played = play_line(stretch, reader, problem);
    free(stretch);
    *cursor += length;
    return played;
}

static bool read_annotation(const char **cursor, Reader *reader, Problem *problem)
{
    const char *end = annotation_end(*cursor, reader->format);
    if (!end)
        return refuse(problem, _("A comment is never closed: \"}\" is missing"));
    keep_preface(reader);
    reader->preface = *cursor;
    if (!reader->opens_variation)
        keep_preface(reader);
    *cursor = end + 1;
    return true;
}

static void read_remark(const char **cursor, Record *record)
{
    char *remark = copy_part(*cursor, strcspn(*cursor, "\n"));
    move_tree_add_comment(&record->tree, record->end, remark);
    *cursor += strlen(remark);
    free(remark);
}

/* PGN's $1 to $6 are grades. The others speak of chess. */
static void read_glyph(const char **cursor, Record *record)
{
    size_t digits = strspn(++*cursor, DIGITS);
    int number = digits == 1 ? **cursor - '0' : 0;
    if (number > GRADE_NONE && number < GRADE_COUNT && record->end != ROOT_NODE)
        record->tree.nodes[record->end].grade = (uint8_t)number;
    *cursor += digits;
}

/* A variation takes the place of the move before it. With none before it, it begins the game. */
static bool open_variation(Reader *reader, Problem *problem)
{
    Record *record = reader->record;
    if (reader->depth == DEEPEST_VARIATION)
        return refuse(problem, _("Variations lie more than %d deep inside one another"),
                      DEEPEST_VARIATION);
    int length = history_length(record->history);
    reader->forks[reader->depth++] = (Fork){record->end, length, reader->line};
    if (!reader->opens_variation)
        record_take_back(record, length - 1);
    reader->opens_variation = true;
    return true;
}

static void close_variation(Reader *reader)
{
    Record *record = reader->record;
    Fork fork = reader->forks[--reader->depth];
    keep_preface(reader);
    reader->opens_variation = false;
    record->end = fork.node;
    history_seek(record->history, fork.length - 1);
    if (fork.node != ROOT_NODE)
        history_play(record->history, record->tree.nodes[fork.node].move);
}

static bool read_item(const char **cursor, bool begins_line, Reader *reader, Problem *problem)
{
    const char *at = *cursor;
    if (*at == '{')
        return read_annotation(cursor, reader, problem);
    if (*at == '$') {
        read_glyph(cursor, reader->record);
    } else if (begins_line && is_remark(at)) {
        read_remark(cursor, reader->record);
    } else if (*at == '(') {
        ++*cursor;
        return open_variation(reader, problem);
    } else if (*at == ')' && reader->depth > 0) {
        ++*cursor;
        close_variation(reader);
    } else if (*at == '\n') {
        ++*cursor;
    } else {
        return read_stretch(cursor, reader, problem);
    }
    return true;
}

static bool read_items(const char *text, Reader *reader, Problem *problem)
{
    for (const char *at = text;;) {
        const char *start = at;
        at = skip_blanks(at);
        if (!*at || *at == '[')
            break;
        if (!read_item(&at, start > text && start[-1] == '\n', reader, problem))
            return refuse_at(problem, _("Line %d"), reader->line);
        reader->line += count_in(start, at - start, '\n');
    }
    if (reader->depth == 0)
        return true;
    problem_set(problem, _("A variation is never closed: \")\" is missing"));
    return refuse_at(problem, _("Line %d"), reader->forks[reader->depth - 1].line);
}

bool record_read_moves(const char *text, int line, int format, Record *record, Problem *problem)
{
    Reader reader = {.record = record,
                     .format = format,
                     .line = line,
                     .forks = allocate(DEEPEST_VARIATION, sizeof(Fork))};
    bool valid = read_items(text, &reader, problem);
    record_set_end(record, reader.depth > 0 ? reader.forks[0].node : record->end);
    free(reader.forks);
    return valid;
}

const char *skip_moves(const char *text, int format)
{
    for (const char *at = text;;) {
        bool begins_line = at > text && at[-1] == '\n';
        at = skip_blanks(at);
        if (!*at || *at == '[')
            return at;
        const char *close = *at == '{' ? annotation_end(at, format) : NULL;
        if (*at == '{')
            at = close ? close + 1 : at + strlen(at);
        else if (begins_line && is_remark(at))
            at += strcspn(at, "\n");
        else if (*at == '$')
            at += 1 + strspn(at + 1, DIGITS);
        else if (strchr("\n()", *at))
            at++;
        else
            at += 1 + strcspn(at + 1, "{$\n()");
    }
}
