#include "record/moves.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/typed.h"
#include "record/annotation.h"
#include "record/move_reader.h"
#include "record/move_words.h"
#include "record/prose.h"

static void keep_preface(MoveReader *reader)
{
    const char *start = reader->preface;
    if (start)
        annotation_read(start + 1, annotation_end(start, reader->format), reader->format,
                        reader->record, reader->record->end);
    reader->preface = NULL;
}

void move_reader_add(MoveReader *reader, Move move, Grade grade)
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
    reader->has_moved = true;
    reader->line_of_last_move = reader->line;
    keep_preface(reader);
}

void move_reader_keep(MoveReader *reader, const char *remark, size_t length)
{
    char *comment = copy_part(remark, trimmed_length(remark, length));
    move_tree_add_comment(&reader->record->tree, reader->record->end, comment);
    if (reader->depth == 0 && speaks_of_result(comment))
        reader->said.result_remark_line = reader->line;
    free(comment);
}

static void read_annotation(const Item *item, MoveReader *reader)
{
    keep_preface(reader);
    reader->preface = item->start;
    if (!reader->opens_variation)
        keep_preface(reader);
}

/* The scanner cannot tell that "; pass" is a move. */
static bool read_remark(const Item *item, MoveReader *reader, Problem *problem)
{
    char *words = copy_part(item->start + 1, item->end - item->start - 1);
    bool is_move = *item->start == ';' && !item->begins_line &&
                   has_form_of_move(reader->record->rules, skip_blanks(words));
    free(words);
    if (is_move)
        return move_reader_read_words(reader, item, problem);
    move_reader_keep(reader, item->start, item->end - item->start);
    return true;
}

static bool read_row(const Item *row, MoveReader *reader, Problem *problem)
{
    Item move = {.kind = ITEM_WORDS, .start = move_in_row(row->start), .line = row->line};
    move.end = move.start + strcspn(move.start, "\t\n");
    return move_reader_read_words(reader, &move, problem);
}

/* PGN's $1 to $6 are grades. The others speak of chess. */
static void read_glyph(const Item *item, Record *record)
{
    int number = item->end - item->start == 2 ? item->start[1] - '0' : 0;
    if (number > GRADE_NONE && number < GRADE_COUNT && record->end != ROOT_NODE)
        record->tree.nodes[record->end].grade = (uint8_t)number;
}

/* A variation takes the place of the move before it. With none before it, it begins the game. */
static bool open_variation(MoveReader *reader, Problem *problem)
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

static void close_variation(MoveReader *reader)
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

static bool read_item(const Item *item, MoveReader *reader, Problem *problem)
{
    switch (item->kind) {
    case ITEM_WORDS:
        return move_reader_read_words(reader, item, problem);
    case ITEM_REMARK:
        return read_remark(item, reader, problem);
    case ITEM_ROW:
        return read_row(item, reader, problem);
    case ITEM_OPEN:
        return open_variation(reader, problem);
    case ITEM_UNCLOSED_ANNOTATION:
        return refuse(problem, _("A comment is never closed: \"}\" is missing"));
    case ITEM_ANNOTATION:
        read_annotation(item, reader);
        break;
    case ITEM_GLYPH:
        read_glyph(item, reader->record);
        break;
    case ITEM_CLOSE:
        close_variation(reader);
        break;
    case ITEM_SIGNATURE:
        if (names_a_move(item->start, item->end - item->start))
            warn_at(&reader->record->warnings, item->line,
                    _("A move in the signature is passed over"));
        break;
    case ITEM_END:
        break;
    }
    return true;
}

static bool read_items(Scanner scanner, MoveReader *reader, Problem *problem)
{
    for (Item item; (item = scan(&scanner)).kind != ITEM_END;) {
        reader->line = item.line;
        if (!read_item(&item, reader, problem))
            return refuse_at(problem, _("Line %d"), item.line);
    }
    if (reader->depth == 0)
        return true;
    problem_set(problem, _("A variation is never closed: \")\" is missing"));
    return refuse_at(problem, _("Line %d"), reader->forks[reader->depth - 1].line);
}

bool record_read_moves(const char *text, int line, int format, Record *record, MovesSaid *said,
                       Problem *problem)
{
    MoveReader reader = {
        .record = record,
        .format = format,
        .forks = allocate(DEEPEST_VARIATION, sizeof(Fork)),
        .line_of_last_move = -1,
    };
    if (said)
        reader.said = *said;
    bool valid =
        read_items((Scanner){.at = text, .line = line, .format = format}, &reader, problem);
    record_set_end(record, reader.depth > 0 ? reader.forks[0].node : record->end);
    free(reader.forks);
    if (said)
        *said = reader.said;
    return valid;
}
