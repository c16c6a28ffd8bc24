/* What happens in a session, for a front end to show. */
#pragma once

#include "base/text.h"
#include "model/move.h"

typedef enum {
    EVENT_MESSAGE, /* the text is a line or two */
    EVENT_REFUSAL, /* the text is why a command changed nothing */
    EVENT_WARNING, /* the text is a fault that the player has to see, though play goes on */
    EVENT_PAGE,    /* the text is a document to read; see draw/document.h */
    EVENT_HELP,    /* the text is the list of commands, for the front end to add its own ways to */
    EVENT_RULES,   /* those of the game are asked for */
    EVENT_NUDGE,   /* the text points to the piece that makes `move`, and keeps the rest back */
    EVENT_ADVICE,  /* the text recommends `move` */
    EVENT_SQUARE,  /* the text names a square whose moves are to be shown */
    EVENT_LEGEND,  /* the text explains the signs on the board, wherever one is drawn */
    EVENT_UNSAVED, /* the text is the record of a game that is over for us, and is in no file */

    EVENT_CHAT,       /* the text is what somebody at a table has said */
    EVENT_INVITATION, /* the text is a table's, one line for each of its addresses */
    EVENT_CODE,       /* the text is a move code, for the player to send */
    EVENT_BELL,       /* a player who may be looking elsewhere is wanted at the table */

    EVENT_NEW_GAME, /* or a new exercise, or a review that is ready */
    EVENT_PLAYED,   /* the moves from `first` on have been played, and are shown */
    EVENT_VIEW, /* another position is shown, or the same anew; any moves from `first` on are new to
                   it */

    EVENT_FEEDBACK, /* an exercise has something new to say of the learner's try */
    EVENT_LIST,     /* of the exercises, or of a review's turning points */
    EVENT_PROGRESS  /* a review has come further */
} EventKind;

typedef struct {
    EventKind kind;
    char *text; /* never NULL once it is queued */
    int first;
    Move move;
} Event;

/* `EventQueue queue = {0}` is empty and ready. */
typedef struct {
    Event *events;
    int count;
    int next;
} EventQueue;

/* Takes over the event's text. Changes of position that follow one another become one. */
void events_add(EventQueue *queue, Event event);

/* The caller frees the event's text. False if there is none. */
bool events_take(EventQueue *queue, Event *event);
void events_free(EventQueue *queue);
