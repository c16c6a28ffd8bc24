/* All that is stored of one game: its rules, its tree of moves, its seats, clocks and tags. */
#pragma once

#include "model/outcome.h"
#include "players/player.h"
#include "record/move_tree.h"
#include "record/time_control.h"
#include "record/warnings.h"

/* A tag that means nothing to the game, such as Event; it is only stored. */
typedef struct {
    char *name;
    char *value;
    int line; /* where it was read */
} Tag;

void tags_free(Tag *tags, int count);

enum { NAME_BYTES = 64 };

/* Who sat in a seat for its first move, if another has taken it since. */
typedef struct {
    bool is_replaced;
    Player player;
    char name[NAME_BYTES];
} Starter;

/* A seat that has left a game which went on without it. */
typedef struct {
    Termination cause;
    int place; /* final; 0 for a seat that has not left */
} Departure;

typedef struct {
    Rules *rules;
    MoveTree tree;
    NodeId end;       /* the live end, where the main line stops and play goes on */
    History *history; /* the main line; only the functions here change it */

    Player seats[MAX_SEATS];
    char names[MAX_SEATS][NAME_BYTES]; /* may be empty */
    Starter starters[MAX_SEATS];
    Departure departures[MAX_SEATS];
    TimeControl time_controls[MAX_SEATS];
    Milliseconds clocks[MAX_SEATS];

    char *id; /* stays with a game through saves and resumes; NULL until it is played */
    Tag *tags;
    int tag_count;
    bool is_helped;    /* by a hint, a move taken back or given, or a change of seats */
    uint64_t source;   /* a hash of the text that it was read from, or 0; never saved */
    Warnings warnings; /* from its reading; never saved */
} Record;

/* Starts a record with the default seats, from `position` or, if that is NULL, the game's start. */
bool record_start(Record *record, const Game *game, const Options *options, const char *position,
                  Problem *problem);

/* Starts a record with the default seats and the first `length` moves of a game. */
void record_start_from(Record *record, const History *history, int length);

/* Gives a new record the people of `old`, each of whom moves on by `shift` seats with their clock.
 */
void record_take_people(Record *record, const Record *old, int shift);

void record_free(Record *record);

/* Plays a legal move at the live end. A line that it replaces stays as a variation. */
void record_play(Record *record, Move move);

/* The same, for a mover whose clock has been charged: it gains its increment once the turn is over,
 * and the move notes what is left. */
void record_play_timed(Record *record, Move move);

/* Reads a typed move and plays it. */
bool record_play_typed(Record *record, const char *typed, Problem *problem);

/* Puts the live end at a node, and makes the way to it the main line. No move is lost. */
void record_set_end(Record *record, NodeId node);

/* The same, for the position after `length` moves of the main line. */
void record_take_back(Record *record, int length);

/* Sets every clock to the start of its seat's time control. */
void record_set_clocks(Record *record, const TimeControl time_controls[MAX_SEATS]);

static inline bool record_has_clock(const Record *record, Seat seat)
{
    return record->time_controls[seat].base > 0;
}

void record_add_tag(Record *record, const char *name, const char *value);
void record_remove_tag(Record *record, const char *name);

/* The value of the first such tag, or "". */
const char *record_tag(const Record *record, const char *name);

typedef struct {
    char text[16];
} Date;

/* As the Date tag has it. */
Date today(void);
void record_add_date(Record *record);

/* The same on every machine and in every release, since Ids are made with it. */
uint64_t hash_string(const char *string);

/* Gives the record an Id made from `number`. */
void record_set_id(Record *record, uint64_t number);

/* That number again. An Id that somebody wrote by hand may be any text, and is hashed. */
uint64_t record_id_number(const Record *record);

/* people.c */

/* Hands a seat to another player. A game in which the seat has moved still counts for the first. */
void record_set_seat(Record *record, Seat seat, const Player *player);

/* Tidies a typed name, which may be empty. */
bool name_read(const char *typed, char name[NAME_BYTES], Problem *problem);

/* A seat's name, or else a description of its player. */
void record_describe_seat(const Record *record, Seat seat, Text *text);

static inline bool record_is_human(const Record *record, Seat seat)
{
    return record->seats[seat].kind == PLAYER_HUMAN;
}

SeatSet record_humans(const Record *record);
SeatSet record_remotes(const Record *record);

/* NO_SEAT where there are none, or several. */
Seat record_only_human(const Record *record);

/* result.c: how the game stands at the live end. */

bool record_is_over(const Record *record);
Outcome record_outcome(const Record *record);
SeatSet record_winners(const Record *record);

/* In a crowd without partners, the place of a seat that has finished at the end of `line`; else 0.
 * The board cannot tell it, because the pieces of a seat that has left are played on. */
int record_finishers_place(const Record *record, const History *line, Seat seat);

/* How the players ended the game, and the seat that did. */
Termination record_termination(const Record *record);
Seat record_terminated_by(const Record *record);

/* Ends the game at the live end; TERMINATION_NONE lets it go on again. */
void record_stop(Record *record, Termination termination, Seat seat);

/* The side of `seat` resigns or runs out of time. It takes the last free place, and the game ends
 * unless two other sides are in the running. */
void record_leave(Record *record, Termination cause, Seat seat);

static inline bool record_has_left(const Record *record, Seat seat)
{
    return record->departures[seat].place > 0;
}

/* Whether departures that have come from elsewhere are such as record_leave() makes. */
bool record_has_sound_departures(const Record *record);

/* The seats whose sides have not left, finished or been beaten. */
SeatSet record_running(const Record *record);

/* "ongoing", "draw", or "win" and the seats; never translated. */
void record_write_result(const Record *record, Text *text);
