/* The one table of what can be typed, from which come the help, the completion and the list of
 * actions of both front ends. */
#pragma once

#include "commands/activity.h"

typedef struct {
    Activity *activity;
    FrontEnd *front_end;
    Session *session;
    const char *argument; /* the rest of the line, as typed */
    Problem *problem;     /* for the reason, if the command is refused */
} Call;

/* What a command takes, which decides what Tab offers. */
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
    ScopeSet scopes;
    Takes takes;
    bool (*execute)(const Call *call); /* false, having changed nothing, to refuse */
    const char *help;
    const char *label; /* in the list of actions; NULL to stay out of it */
} CommandSpec;

/* The list ends at a NULL name. A name may have a row for each scope. */
extern const CommandSpec COMMANDS[];

/* The command that a line begins with, or NULL. */
const CommandSpec *command_of(const char *line, Scope scope, const char **argument);

/* Executes a command, or hands the line to the activity as moves. */
bool execute_line(Activity *activity, const char *line, Problem *problem);

/* What a player who has typed "board off" needs to know. */
const char *boards_are_off(void);

/* Sends a line or two as a message, and anything longer as a page under `title`. Takes over the
 * text. */
void send_list(Session *session, const char *title, Text *text);
