/* All that is kept of one game: its rules, moves, seats, clocks and notes. */
#pragma once

#include "model/history.h"
#include "players/player.h"
#include "record/time_control.h"

/* The ways in which players end a game that the rules would let go on. */
typedef enum {
    TERMINATION_NONE,
    TERMINATION_RESIGNATION,
    TERMINATION_AGREEMENT,
    TERMINATION_TIME
} Termination;

/* A tag that means nothing to the game, such as Event; it is only kept. */
typedef struct {
    char *name;
    char *value;
} Tag;

void tags_free(Tag *tags, int count);

typedef struct {
    int moves_before;
    char *text;
} Comment;

typedef struct {
    Rules *rules;
    History *history;
    Player seats[MAX_SEATS];
    TimeControl time_control;
    Milliseconds clocks[MAX_SEATS];
    Termination termination; /* after the last recorded move */
    Seat stopped_by;
    Tag *tags;
    Comment *comments;
    int tag_count;
    int comment_count;
} Record;

/* Starts a record with the usual seats, from `position` or, if that is NULL, the game's start. */
bool record_start(Record *record, const Game *game, const Options *options, const char *position,
                  Problem *problem);
void record_free(Record *record);

/* Plays a legal move, and drops the comments of the undone moves that it replaces. */
void record_play(Record *record, Move move);

/* Reads a typed move and plays it. */
bool record_play_typed(Record *record, const char *typed, Problem *problem);

void record_set_clocks(Record *record, TimeControl time_control);

void record_add_tag(Record *record, const char *name, const char *value);
void record_add_date(Record *record);
void record_add_comment(Record *record, const char *text);

/* Ends the game at the present position, dropping any undone moves. */
void record_stop(Record *record, Termination termination, Seat seat);

/* The termination, if the present position is the one that it ended. */
Termination record_termination(const Record *record);

bool record_is_over(const Record *record);
SeatSet record_winners(const Record *record);

/* "ongoing", "draw", or "win" and the seats; never translated. */
void record_write_result(const Record *record, Text *text);

static inline bool record_is_human(const Record *record, Seat seat)
{
    return record->seats[seat].kind == PLAYER_HUMAN;
}

SeatSet record_humans(const Record *record);

/* NO_SEAT where there are none, or several. */
Seat record_only_human(const Record *record);
