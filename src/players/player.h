/* Who fills a seat. */
#pragma once

#include "model/position.h"
#include "players/level.h"

typedef enum { PLAYER_HUMAN, PLAYER_LEVEL, PLAYER_PROGRAM, PLAYER_REMOTE } PlayerKind;

typedef struct {
    PlayerKind kind;
    Tenths tenths;
    int level;         /* the whole part of that */
    char program[512]; /* the command of an outside engine */
} Player;

static inline Player player_at(Tenths level)
{
    return (Player){.kind = PLAYER_LEVEL, .tenths = level, .level = level / TENTHS};
}

/* At a whole level. */
static inline Player level_player(int level)
{
    return player_at(level * TENTHS);
}

/* For stepping through the players that a screen offers: level 0 is a human. */
static inline Player level_or_human(int level)
{
    return level > 0 ? level_player(level) : (Player){.kind = PLAYER_HUMAN};
}

/* A human in seat 1, against the usual level. */
Player usual_player(Seat seat);

/* A human in seat 1, and friends who are far away. */
static inline Player host_or_guest(Seat seat)
{
    return (Player){.kind = seat == 0 ? PLAYER_HUMAN : PLAYER_REMOTE};
}

static inline bool is_person(const Player *player)
{
    return player->kind == PLAYER_HUMAN || player->kind == PLAYER_REMOTE;
}

bool same_player(const Player *a, const Player *b);

/* Reads "human", "remote", a level's number or name, or "ugi:PROGRAM". */
bool player_read(const char *typed, Player *player, Problem *problem);

/* The form that player_read takes in every language. */
void player_write(const Player *player, Text *text);

/* For the screen: "Human", or a level with its name. */
void player_describe(const Player *player, Text *text);

/* Reads one player for each of `seat_count` seats, joined by commas. */
bool players_read(const char *typed, int seat_count, Player *players, Problem *problem);
