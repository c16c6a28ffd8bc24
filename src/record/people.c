/* The people and computers in a record's seats. */
#include "record/record.h"

#include <string.h>

#include "base/bits.h"
#include "base/i18n.h"
#include "base/typed.h"

static bool has_moved(const History *history, Seat seat)
{
    for (int i = 0; i < history_length(history); i++)
        if (history_ply(history, i)->position.mover == seat)
            return true;
    return false;
}

static bool same_player(const Player *a, const Player *b)
{
    Text first = {0};
    Text second = {0};
    player_write(a, &first);
    player_write(b, &second);
    bool is_same = strcmp(text_string(&first), text_string(&second)) == 0;
    text_free(&first);
    text_free(&second);
    return is_same;
}

void record_set_seat(Record *record, Seat seat, const Player *player)
{
    Starter *starter = &record->starters[seat];
    if (same_player(player, &record->seats[seat]))
        return;
    if (has_moved(record->history, seat) && !starter->is_replaced) {
        *starter = (Starter){.is_replaced = true, .player = record->seats[seat]};
        format_into(starter->name, NAME_BYTES, "%s", record->names[seat]);
        record->is_helped = true;
    }
    if (record_is_human(record, seat) != (player->kind == PLAYER_HUMAN))
        *record->names[seat] = '\0';
    record->seats[seat] = *player;
}

bool name_read(const char *typed, char name[NAME_BYTES], Problem *problem)
{
    typed = skip_blanks(typed);
    size_t length = trimmed_length(typed, strlen(typed));
    if (length >= NAME_BYTES)
        return refuse(problem, _("A name may have at most %d bytes"), NAME_BYTES - 1);
    format_into(name, NAME_BYTES, "%.*s", (int)length, typed);
    /* It has to stay one field of one line, wherever it is stored. */
    for (char *at = name; (at = strpbrk(at, "\t\n\r"));)
        *at = ' ';
    return true;
}

void record_describe_seat(const Record *record, Seat seat, Text *text)
{
    if (*record->names[seat])
        text_add(text, record->names[seat]);
    else
        player_describe(&record->seats[seat], text);
}

SeatSet record_humans(const Record *record)
{
    SeatSet humans = 0;
    for (Seat seat = 0; seat < record->rules->seat_count; seat++)
        if (record_is_human(record, seat))
            humans |= seat_set(seat);
    return humans;
}

Seat record_only_human(const Record *record)
{
    SeatSet humans = record_humans(record);
    return count_bits(humans) == 1 ? lowest_bit(humans) : NO_SEAT;
}
