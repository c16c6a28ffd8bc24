#include "model/notation.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/typed.h"

enum { MOST_MOVES_LISTED = 12, MOST_BREAKS_IN_A_RANK = 3 };

MoveName example_move(const Rules *rules, const Position *position)
{
    MoveList legal;
    legal_moves(rules, position, &legal);
    /* A piece that goes somewhere makes the clearest example. */
    Move example = legal.moves[0];
    for (int i = 0; i < legal.count; i++) {
        Move move = legal.moves[i];
        if (move_from(move) != NO_CELL && move_from(move) != move_to(move) &&
            move_detail(move) == 0)
            example = move;
    }
    return move_name(rules, position, example, MOVE_CANONICAL);
}

static bool is_first_half(const Tokens *whole, const Tokens *start)
{
    return start->count > 1 && start->count < whole->count && tokens_begin_with(whole, start);
}

/* Refuses the first half of a move with a list of the ways to finish it, if there are any. */
static bool lists_endings(const Rules *rules, const Position *position, const Tokens *start,
                          Problem *problem)
{
    MoveList legal;
    legal_moves(rules, position, &legal);
    sort_moves(rules, position, &legal);
    Text list = {0};
    int count = 0;
    for (int i = 0; i < legal.count; i++) {
        MoveName name = move_name(rules, position, legal.moves[i], MOVE_CANONICAL);
        Tokens whole;
        if (tokenize(name.text, &whole) && is_first_half(&whole, start) &&
            ++count <= MOST_MOVES_LISTED)
            text_addf(&list, " %s", name.text);
    }
    if (count > 0)
        problem_set(problem, _("The move needs a destination:%s%s"), text_string(&list),
                    count > MOST_MOVES_LISTED ? " ..." : "");
    text_free(&list);
    return count > 0;
}

Reading move_read(const Rules *rules, const Position *position, const char *typed, Move *move,
                  Problem *problem)
{
    if (position->over)
        return reading_if(refuse(problem, _("The game is over")));
    Tokens tokens;
    Reading reading =
        tokenize(typed, &tokens)
            ? rules->game->notation->read_move(rules, position, &tokens, move, problem)
            : READ_UNKNOWN;
    if (reading == READ_MOVE && tokens_done(&tokens))
        return reading_if(is_legal(rules, position, *move, problem));
    if (reading == READ_REFUSED)
        return reading;
    if (problem && !lists_endings(rules, position, &tokens, problem))
        problem_set(problem, _("\"%.40s\" is not a move; a move looks like %s"), typed,
                    example_move(rules, position).text);
    return READ_UNKNOWN;
}

MoveName move_name(const Rules *rules, const Position *position, Move move, MoveStyle style)
{
    Text text = {0};
    rules->game->notation->write_move(rules, position, move, style, &text);
    MoveName name;
    format_into(name.text, sizeof name.text, "%s", text_string(&text));
    text_free(&text);
    return name;
}

MoveName recorded_move_name(const History *history, int index)
{
    const Moment *moment = &history->moments[index];
    return move_name(history->rules, &moment->position, moment->move, MOVE_IN_FULL);
}

typedef struct {
    MoveName name;
    Move move;
} NamedMove;

static int by_name(const void *a, const void *b)
{
    return strcmp(((const NamedMove *)a)->name.text, ((const NamedMove *)b)->name.text);
}

void sort_moves(const Rules *rules, const Position *position, MoveList *list)
{
    NamedMove *named = allocate(list->count, sizeof *named);
    for (int i = 0; i < list->count; i++)
        named[i] =
            (NamedMove){move_name(rules, position, list->moves[i], MOVE_CANONICAL), list->moves[i]};
    qsort(named, list->count, sizeof *named, by_name);
    for (int i = 0; i < list->count; i++)
        list->moves[i] = named[i].move;
    free(named);
}

static bool settle_options(const Game *game, const char *text, Options *options, Problem *problem)
{
    const Options asked = *options;
    if (game->notation->imply_options && !game->notation->imply_options(text, options, problem))
        return false;
    for (int i = 0; game->options[i].name; i++) {
        const OptionSpec *spec = &game->options[i];
        if (asked.given[i] && asked.chosen[i] != options->chosen[i])
            return refuse(problem, _("The position has %s=%s, but the options say %s"), spec->name,
                          spec->choices[options->chosen[i]].value,
                          spec->choices[asked.chosen[i]].value);
    }
    return true;
}

static Rules *read_tidy_position(const Game *game, const Options *options, const char *text,
                                 Position *position, Problem *problem)
{
    Options settled = *options;
    if (!settle_options(game, text, &settled, problem))
        return NULL;
    Rules *rules = rules_new(game, &settled);
    Position read = {0};
    if (!game->notation->read_position(rules, text, &read, problem)) {
        rules_free(rules);
        return NULL;
    }
    *position = read;
    return rules;
}

/* A board may have been wrapped anywhere, even within a number. Up to its last slash or comma no
 * space can mean anything, so they go. Returns what follows that mark. */
static char *close_up_board(char *text)
{
    char *rest = text + strlen(text);
    while (rest > text && !strchr("/,", rest[-1]))
        rest--;
    char *kept = text;
    for (const char *at = text; at < rest; at++)
        if (*at != ' ')
            *kept++ = *at;
    return memmove(kept, rest, strlen(rest) + 1);
}

/* The last space has to stay: in ".../2thht 2" the 2 may as well be the seat to move. */
static bool close_up_first_space(char *rest)
{
    char *space = strchr(rest, ' ');
    if (!space || !strchr(space + 1, ' '))
        return false;
    memmove(space, space + 1, strlen(space));
    return true;
}

Rules *position_read(const Game *game, const Options *options, const char *typed,
                     Position *position, Problem *problem)
{
    if (strlen(typed) > MAX_LINE_BYTES) {
        problem_set(problem, _("The position is longer than the limit of 64 KiB"));
        return NULL;
    }
    char *text = tidy(typed);
    char *last_rank = close_up_board(text);
    Rules *rules = NULL;
    if (*text)
        rules = read_tidy_position(game, options, text, position, problem);
    else
        problem_set(problem, _("The position is empty"));
    for (int i = 0; !rules && i < MOST_BREAKS_IN_A_RANK && close_up_first_space(last_rank); i++)
        rules = read_tidy_position(game, options, text, position, NULL);
    free(text);
    return rules;
}

char *position_text(const Rules *rules, const Position *position)
{
    Text text = {0};
    rules->game->notation->write_position(rules, position, &text);
    return text_release(&text);
}
