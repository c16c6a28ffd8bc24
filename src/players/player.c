#include "players/player.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/names.h"

static const char PROGRAM_PREFIX[] = "ugi:";

Player usual_player(Seat seat)
{
    return level_or_human(seat == 0 ? 0 : USUAL_LEVEL);
}

static bool read_program(const char *command, Player *player, Problem *problem)
{
    if (!*command || strlen(command) >= sizeof player->program)
        return refuse(problem, _("\"ugi:\" must be followed by a program, in fewer than %zu bytes"),
                      sizeof player->program);
    *player = (Player){.kind = PLAYER_PROGRAM};
    format_into(player->program, sizeof player->program, "%s", command);
    return true;
}

bool player_read(const char *typed, Player *player, Problem *problem)
{
    typed += strspn(typed, " ");
    if (strncasecmp(typed, PROGRAM_PREFIX, strlen(PROGRAM_PREFIX)) == 0)
        return read_program(typed + strlen(PROGRAM_PREFIX), player, problem);
    Tenths level = 0;
    if (level_read(typed, &level, NULL))
        *player = player_at(level);
    else if (same_name(typed, "human"))
        *player = (Player){.kind = PLAYER_HUMAN};
    else if (same_name(typed, "remote"))
        *player = (Player){.kind = PLAYER_REMOTE};
    else
        return refuse(problem,
                      _("\"%.40s\" cannot fill a seat; use human, a level from 1 to 8 in steps of "
                        "0.1, or ugi:PROGRAM"),
                      typed);
    return true;
}

void player_write(const Player *player, Text *text)
{
    if (player->kind == PLAYER_LEVEL)
        text_add(text, level_number(player->tenths).text);
    else if (player->kind == PLAYER_PROGRAM)
        text_addf(text, "%s%s", PROGRAM_PREFIX, player->program);
    else
        text_add(text, player->kind == PLAYER_REMOTE ? "remote" : "human");
}

void player_describe(const Player *player, Text *text)
{
    if (player->kind == PLAYER_LEVEL)
        level_describe(player->tenths, text);
    else if (player->kind == PLAYER_REMOTE)
        text_add(text, _("Remote friend"));
    else
        text_add(text, player->kind == PLAYER_PROGRAM ? player->program : _("Human"));
}

bool players_read(const char *typed, int seat_count, Player *players, Problem *problem)
{
    char *list = copy_string(typed);
    char *rest = list;
    int count = 0;
    bool valid = true;
    for (const char *item; valid && (item = strsep(&rest, ",")); count++)
        valid = count >= seat_count || player_read(item, &players[count], problem);
    free(list);
    if (valid && count != seat_count)
        return refuse(problem,
                      ngettext("This game has %d seat, but the list fills %d",
                               "This game has %d seats, but the list fills %d", seat_count),
                      seat_count, count);
    return valid;
}

bool same_player(const Player *a, const Player *b)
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
