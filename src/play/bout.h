/* One game in progress, whatever shows it: whose move it is, the computers that think, the clocks,
 * undo, and the file that keeps it safe. */
#pragma once

#include "base/random.h"
#include "play/settings.h"
#include "play/shelf.h"
#include "players/thinker.h"

typedef struct {
    Record record;
    Settings *settings; /* borrowed */
    Autosave autosave;
    Problem warning; /* for the front end to show, and then empty */
    bool has_warned_of_saving;

    Random random;
    Computer *computers[MAX_SEATS];
    Computer *adviser;
    Thinker *thinker;
    SeatSet awaiting_consent; /* seats whose program came from a file */

    bool is_flipped;
    bool is_paused;   /* the computers and the clocks wait */
    bool is_browsing; /* so they do while an earlier position is looked at */
    bool is_decided;  /* the game has ended here, and was not just opened at its end */
    bool is_counted;  /* in the user's results, which happens once however often it is undone */
    bool clock_is_running;
    Milliseconds clock_started;
} Bout;

/* Whether the seats of a record were chosen by the user just now. */
typedef enum { SEATS_CHOSEN, SEATS_FROM_FILE } SeatSource;

/* Takes over `record`, and leaves it empty. */
void bout_begin(Bout *bout, Record *record, SeatSource source, Settings *settings, uint64_t seed);

/* Saves what the clocks have used, and frees everything. */
void bout_end(Bout *bout);

/* Ends the game in hand, which stays saved, and begins `record` in its place. */
void bout_replace(Bout *bout, Record *record, SeatSource source);

/* Saves the game now. The first failure becomes a warning. */
void bout_keep(Bout *bout);

static inline const Position *bout_position(const Bout *bout)
{
    return history_position(&bout->record.history);
}

int bout_human_count(const Bout *bout);

/* A human's name from the settings, or a description of the player. */
void bout_describe_seat(const Bout *bout, Seat seat, Text *text);

typedef enum { TURN_HUMAN, TURN_COMPUTER, TURN_HELD, TURN_OVER } Turn;

/* Who is to act. A computer's turn is held by a pause, by browsing, or for want of consent. */
Turn bout_turn(const Bout *bout);

/* Whether all that holds the game up is a program that may not start unasked. */
bool bout_needs_consent(const Bout *bout);

/* Plays a legal move, and the end of its turn where nothing else is left. */
void bout_play(Bout *bout, Move move);

/* Sets the computer that is to move thinking; on a human's turn, about a hint. */
void bout_think(Bout *bout);

/* Waits for the thinker's move. An engine that fails pauses the game. */
bool bout_take_thought(Bout *bout, Move *move, Problem *problem);
void bout_stop_thinking(Bout *bout);

/* Each goes to the nearest position where a human chooses; among computers, by one turn. */
bool bout_undo(Bout *bout);
bool bout_redo(Bout *bout);

/* Shows the position after `length` moves, and changes nothing. */
void bout_browse(Bout *bout, int length);

void bout_pause(Bout *bout);

/* Plays on from the position that is shown. */
void bout_go(Bout *bout);

void bout_set_seat(Bout *bout, Seat seat, const Player *player);
void bout_set_clocks(Bout *bout, TimeControl time_control);
void bout_stop_game(Bout *bout, Stoppage stoppage, Seat seat);

/* Runs the mover's clock if the game is live, and ends the game if it has run out. Front ends call
 * it before they wait. Returns the time that the mover has left, or -1 if no clock runs. */
Milliseconds bout_run_clock(Bout *bout);
void bout_stop_clock(Bout *bout);
Milliseconds bout_time_left(const Bout *bout, Seat seat);
