/* The prompt's commands, which both the full screen and --plain obey. They are called orders here,
 * to keep them apart from the program's subcommands. */
#pragma once

#include "commands/reply.h"
#include "session/session.h"

typedef struct {
    Session *session;
    const char *argument; /* the rest of the line, as typed */
    bool is_confirmed;
} Call;

/* What an order takes, which decides what Tab offers. */
typedef enum {
    TAKES_NOTHING,
    TAKES_TEXT,
    TAKES_FILE,
    TAKES_SQUARE,
    TAKES_SWITCH,
    TAKES_SEAT,
    TAKES_OPTIONS
} Takes;

typedef struct {
    const char *name;
    const char *operands;
    const char *help;
    Takes takes;
    ReplyKind request;
    Reply (*obey)(const Call *call); /* NULL for one that is just passed on as `request` */
} Order;

/* The list ends at a NULL name. */
extern const Order ORDERS[];

/* The order that a line begins with, or NULL. */
const Order *order_of(const char *line, const char **argument);

/* Obeys a line: an order, or one or more moves. */
Reply obey_line(Session *session, const char *line, bool is_confirmed);

/* Adds the list of orders to a document. */
void write_orders_help(Text *text);

/* The orders themselves, by file. */

/* orders_moves.c */
Reply obey_moves(const Call *call);
Reply obey_history(const Call *call);
Reply obey_describe(const Call *call);
Reply obey_hint(const Call *call);
Reply obey_undo(const Call *call);
Reply obey_redo(const Call *call);
Reply obey_back(const Call *call);
Reply obey_next(const Call *call);
Reply obey_goto(const Call *call);

/* orders_table.c */
Reply obey_pause(const Call *call);
Reply obey_go(const Call *call);
Reply obey_flip(const Call *call);
Reply obey_seat(const Call *call);
Reply obey_clock(const Call *call);
Reply obey_animate(const Call *call);
Reply obey_resign(const Call *call);
Reply obey_draw(const Call *call);

/* orders_games.c */
Reply obey_save(const Call *call);
Reply obey_load(const Call *call);
Reply obey_position(const Call *call);
Reply obey_new(const Call *call);
Reply obey_rematch(const Call *call);
