#include "players/player.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/names.h"
#include "base/typed.h"

static const char PROGRAM_PREFIX[] = "ugi:";

static const struct {
    const char *name;
    const char *description;
} LEVELS[TOP_LEVEL] = {
    {N_("Toddler"), N_("Moves at random. Good for trying out the rules.")},
    {N_("Beginner"), N_("Follows one rule of thumb, and never looks ahead.")},
    {N_("Casual"), N_("Weighs each move by a simple score.")},
    {N_("Keen"), N_("Looks a little way ahead.")},
    {N_("Club"), N_("Sees short tactics, and misses deep ones.")},
    {N_("Expert"), N_("Plans several moves ahead.")},
    {N_("Master"), N_("Rarely errs, and still answers within a second.")},
    {N_("Oracle"), N_("Full strength: every core, for two seconds a move.")},
};

Player usual_player(Seat seat)
{
    return level_or_human(seat == 0 ? 0 : USUAL_LEVEL);
}

const char *level_name(int level)
{
    return _(LEVELS[level - 1].name);
}

const char *level_description(int level)
{
    return _(LEVELS[level - 1].description);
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

static int find_level(const char *typed)
{
    int64_t number = 0;
    if (read_number(typed, LOWEST_LEVEL, TOP_LEVEL, &number, NULL))
        return (int)number;
    for (int level = LOWEST_LEVEL; level <= TOP_LEVEL; level++)
        if (same_name(typed, LEVELS[level - 1].name) || same_name(typed, level_name(level)))
            return level;
    return 0;
}

bool player_read(const char *typed, Player *player, Problem *problem)
{
    typed += strspn(typed, " ");
    if (strncasecmp(typed, PROGRAM_PREFIX, strlen(PROGRAM_PREFIX)) == 0)
        return read_program(typed + strlen(PROGRAM_PREFIX), player, problem);
    int level = find_level(typed);
    if (level == 0 && !same_name(typed, "human"))
        return refuse(
            problem,
            _("\"%.40s\" cannot fill a seat; use human, a level from 1 to 8, or ugi:PROGRAM"),
            typed);
    *player = level_or_human(level);
    return true;
}

void player_write(const Player *player, Text *text)
{
    if (player->kind == PLAYER_LEVEL)
        text_addf(text, "%d", player->level);
    else if (player->kind == PLAYER_PROGRAM)
        text_addf(text, "%s%s", PROGRAM_PREFIX, player->program);
    else
        text_add(text, "human");
}

void player_describe(const Player *player, Text *text)
{
    if (player->kind == PLAYER_LEVEL)
        /* TRANSLATORS: A level's name and number, in a narrow column. */
        text_addf(text, C_("player", "%s (%d)"), level_name(player->level), player->level);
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
