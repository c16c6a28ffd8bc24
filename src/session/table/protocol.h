/* The lines that a table and its guests exchange; see docs/protocol.md. Nothing here touches a
 * connection, a file or a session. */
#pragma once

#include "net/key.h"
#include "record/record.h"

enum { PROTOCOL_MAJOR = 1, PROTOCOL_MINOR = 0 };
enum { MAX_WATCHERS = 32, MAX_CHAT_CHARACTERS = 500 };

typedef enum { OFFER_NONE, OFFER_DRAW, OFFER_UNDO, OFFER_REMATCH, OFFER_KINDS } OfferKind;

typedef struct {
    OfferKind kind;
    Seat by;
    SeatSet agreed;
} Offer;

typedef enum { PHASE_WAITING, PHASE_PLAYING, PHASE_PAUSED, PHASE_COUNT } Phase;

/* Why a table ends a connection. */
typedef enum {
    FAREWELL_CLOSED,
    FAREWELL_FULL,
    FAREWELL_CROWDED,
    FAREWELL_VERSION,
    FAREWELL_REPLACED,
    FAREWELL_OTHER
} Farewell;

/* What there is to tell of a table besides its record. */
typedef struct {
    int revision; /* counts the take-backs, so that a move made before one is known to be stale */
    Phase phase;
    SeatSet yours;
    SeatSet free;
    SeatSet away;
    bool clock_is_running;
    Offer offer;
    int watchers;
    bool allows_help;
} TableState;

/* words.c: what both directions share. */

extern const char *const OFFER_WORDS[OFFER_KINDS];

/* Each takes the next word of `rest`. A choice that is not among `words` is `count`. */
int next_choice(char **rest, const char *const *words, int count);
bool next_number(char **rest, int64_t highest, int64_t *number);
bool next_seat(char **rest, int seat_count, Seat *seat);

/* Whether it is a version of this protocol that we can speak. */
bool next_version(char **rest);

/* Adds at most this many characters, and none that could control a terminal or end a line. */
void add_harmless(Text *text, const char *string, int most_characters);
void copy_harmless_name(char name[NAME_BYTES], const char *string);

/* requests.c: from a guest. */

typedef enum {
    REQUEST_HELLO,
    REQUEST_MOVE,
    REQUEST_RESIGN,
    REQUEST_OFFER,
    REQUEST_ACCEPT,
    REQUEST_DECLINE,
    REQUEST_SAY,
    REQUEST_NAME,
    REQUEST_DONE,

    /* These are heeded only from the host's own keyboard, which is no connection. */
    REQUEST_SEAT,
    REQUEST_PAUSE,
    REQUEST_GO,
    REQUEST_CLOCK,
    REQUEST_HINTS,
    REQUEST_PACE,

    REQUEST_UNKNOWN,
    REQUEST_MALFORMED
} RequestKind;

typedef struct {
    RequestKind kind;
    bool has_our_version;
    bool wants_seat;
    Key secret;
    int64_t revision;
    int64_t number; /* of a move, from 1; or a switch */
    Milliseconds time;
    Seat seat;
    OfferKind offer;
    const char *text; /* within the line: a move, a name, chat, a player or clocks */
} Request;

/* Cuts up `line`. */
Request request_read(char *line);

/* news.c: from a table. Each writer adds whole lines. */

void write_farewell(Farewell farewell, Text *text);
void write_game_news(const Record *record, Text *text);
void write_move_news(const Record *record, int first, Text *text);

/* `spent` is what the mover has used of its time, and its clock does not show yet. */
void write_state_news(const Record *record, const TableState *state, Milliseconds spent,
                      Text *text);

typedef enum {
    NEWS_NOTHING, /* to act on yet */
    NEWS_READY,   /* the record and the state are whole */
    NEWS_CHAT,
    NEWS_WATCHER,
    NEWS_DECLINED,
    NEWS_NOTICE,
    NEWS_FAREWELL,
    NEWS_BROKEN /* the table has broken the rules or the protocol, and the problem says how */
} NewsKind;

/* A table's game as a guest has been told it, every move checked. `News news = {0}` is ready. */
typedef struct {
    Record record; /* has no rules until a game is announced */
    TableState state;
    SeatSet engines;
    int64_t answered; /* the requests that the table has dealt with */

    /* Of the latest line. */
    Farewell farewell;
    Seat seat;
    char name[NAME_BYTES];
    Text text;
} News;

/* Cuts up `text`. */
NewsKind news_read(News *news, char *text, Problem *problem);
void news_free(News *news);
