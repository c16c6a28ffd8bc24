/* One game in progress, whatever shows it: whose move it is, the computers that think, the clocks,
 * undo, and the file that keeps it safe. */
#pragma once

#include "base/random.h"
#include "players/thinker.h"
#include "store/saves.h"
#include "store/settings.h"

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
} Session;

/* Whether the seats of a record were chosen by the user just now. */
typedef enum { SEATS_CHOSEN, SEATS_FROM_FILE } SeatSource;

/* Takes over `record`, and leaves it empty. */
void session_begin(Session *session, Record *record, SeatSource source, Settings *settings,
                   uint64_t seed);

/* Saves what the clocks have used, and frees everything. */
void session_end(Session *session);

/* Ends the game in hand, which stays saved, and begins `record` in its place. */
void session_replace(Session *session, Record *record, SeatSource source);

/* Saves the game now. The first failure becomes a warning. */
void session_keep(Session *session);

static inline const Position *session_position(const Session *session)
{
    return history_position(session->record.history);
}

int session_human_count(const Session *session);

/* A human's name from the settings, or a description of the player. */
void session_describe_seat(const Session *session, Seat seat, Text *text);

typedef enum { TURN_HUMAN, TURN_COMPUTER, TURN_HELD, TURN_OVER } Turn;

/* Who is to act. A computer's turn is held by a pause, by browsing, or for want of consent. */
Turn session_turn(const Session *session);

/* Whether all that holds the game up is a program that may not start unasked. */
bool session_needs_consent(const Session *session);

/* Plays a legal move, and the end of its turn where nothing else is left. */
void session_play(Session *session, Move move);

/* Sets the computer that is to move thinking; on a human's turn, about a hint. */
void session_think(Session *session);

/* Waits for the thinker's move. An engine that fails pauses the game. */
bool session_take_thought(Session *session, Move *move, Problem *problem);
void session_stop_thinking(Session *session);

/* Each goes to the nearest position where a human chooses; among computers, by one turn. */
bool session_undo(Session *session);
bool session_redo(Session *session);

/* Shows the position after `length` moves, and changes nothing. */
void session_browse(Session *session, int length);

void session_pause(Session *session);

/* Plays on from the position that is shown. */
void session_go(Session *session);

void session_set_seat(Session *session, Seat seat, const Player *player);
void session_set_clocks(Session *session, TimeControl time_control);
void session_stop_game(Session *session, Termination termination, Seat seat);

/* Runs the mover's clock if the game is live, and ends the game if it has run out. Front ends call
 * it before they wait. Returns the time that the mover has left, or -1 if no clock runs. */
Milliseconds session_run_clock(Session *session);
void session_stop_clock(Session *session);
Milliseconds session_time_left(const Session *session, Seat seat);
