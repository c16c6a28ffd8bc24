#include "model/cost.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "model/notation.h"
#include "model/view.h"

enum { HORIZON = 6 };

Playout *playout_new(const Rules *rules, const Position *start, const Line *line)
{
    Playout *playout = allocate(1, sizeof *playout);
    playout->rules = rules;
    playout->positions[0] = *start;
    for (int i = 0; i < line->length && !playout->positions[i].over; i++) {
        playout->positions[i + 1] = position_after(rules, &playout->positions[i], line->moves[i]);
        line_add(&playout->line, &line->moves[i], 1);
    }
    return playout;
}

int comparison_horizon(const Comparison *comparison)
{
    int known = min_int(comparison->played->line.length, comparison->better->line.length);
    int round = comparison->rules->seat_count;
    return known < round ? known : min_int(known, HORIZON) / round * round;
}

static Phrase phrase_of(Text *text)
{
    Phrase phrase;
    format_into(phrase.text, sizeof phrase.text, "%s", text_string(text));
    text_free(text);
    return phrase;
}

Phrase playout_phrase(const Playout *playout, int from, int to)
{
    Text text = {0};
    for (int i = from; i < to; i++) {
        text_separate(&text, " ");
        text_add(&text, move_name(playout->rules, &playout->positions[i], playout->line.moves[i],
                                  MOVE_CANONICAL)
                            .text);
    }
    return phrase_of(&text);
}

Phrase list_phrase(const CellName *names, int count)
{
    Text text = {0};
    for (int i = 0; i < max_int(count - 1, 1); i++) {
        text_separate(&text, ", ");
        text_add(&text, names[i].text);
    }
    Phrase first = phrase_of(&text);
    if (count == 1)
        return first;
    /* TRANSLATORS: Some squares, and the last of them. */
    text_addf(&text, C_("squares", "%s and %s"), first.text, names[count - 1].text);
    return phrase_of(&text);
}

bool cost_say(Cost *cost, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    format_into_v(cost->sentence, sizeof cost->sentence, format, arguments);
    va_end(arguments);
    return true;
}

/* The moves of whoever is to move after `moves` of each line. False unless that is one seat. */
static bool count_room(const Comparison *comparison, int moves, Cost *cost)
{
    const Position *played = &comparison->played->positions[moves];
    const Position *better = &comparison->better->positions[moves];
    if (moves > comparison_horizon(comparison) || played->over || better->over ||
        played->seat != better->seat)
        return false;
    MoveList legal;
    legal_moves(comparison->rules, played, &legal);
    *cost = (Cost){.kind = "room", .moves = moves, .amount = legal.count};
    legal_moves(comparison->rules, better, &legal);
    cost->instead = legal.count;
    return true;
}

static bool is_far_fewer(int fewer, int more)
{
    return 5 * fewer <= 4 * more && fewer <= more - 4;
}

bool find_lost_room(const Comparison *comparison, Cost *cost)
{
    const Rules *rules = comparison->rules;
    const Playout *played = comparison->played;
    Phrase better = playout_phrase(comparison->better, 0, 1);
    if (count_room(comparison, rules->seat_count, cost) &&
        played->positions[cost->moves].seat == comparison->seat &&
        is_far_fewer(cost->amount, cost->instead))
        return cost_say(
            cost,
            ngettext("After `%s`, %s has only %d move, where `%s` keeps %d.",
                     "After `%s`, %s has only %d moves, where `%s` keeps %d.", cost->amount),
            playout_phrase(played, 1, cost->moves).text, seat_name(rules, comparison->seat),
            cost->amount, better.text, cost->instead);
    Seat next = played->positions[1].seat;
    return count_room(comparison, 1, cost) && seat_in(rivals_of(rules, comparison->seat), next) &&
           is_far_fewer(cost->instead, cost->amount) &&
           cost_say(cost,
                    ngettext("It gives %s a choice of %d move, where `%s` allows only %d.",
                             "It gives %s a choice of %d moves, where `%s` allows only %d.",
                             cost->amount),
                    seat_name(rules, next), cost->amount, better.text, cost->instead);
}
