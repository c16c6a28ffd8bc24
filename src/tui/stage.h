/* The layout of every screen on which moves are made: a board with a panel beside it, and below
 * them a message line and the prompt with its buttons. Moves come from typing, the cursor or the
 * mouse. */
#pragma once

#include "tui/pane.h"
#include "tui/ui.h"

enum { MAX_BUTTONS = 5, LEAST_PANEL_WIDTH = 20 };

typedef struct {
    /* The screen sets these before each painting. */
    const History *history;
    bool takes_moves;
    bool has_orders;                 /* Tab completes the prompt's commands as well as moves */
    int panel_width;                 /* the most that the panel can use; 0 for the usual */
    Action buttons[MAX_BUTTONS + 1]; /* the screen's own, shown while no move is being made */

    Pane pane;
    Text message; /* stands in for the screen's own line, until the next thing the player does */
    Colour message_ink;
    bool message_is_warning;
    int focus; /* the button that Enter presses; negative while that is for the board */
} Stage;

Stage stage_new(void);
void stage_free(Stage *stage);

void stage_say(Stage *stage, Colour ink, const char *text);

/* Makes way for news that the player did not ask for. A warning stays until it has been seen. */
void stage_drop_message(Stage *stage);

/* Says a warning, if there is one, and empties it. */
void stage_pass_on(Stage *stage, Problem *warning);

/* Call when the position has changed, with the index of the first move to animate, or -1. */
void stage_follow(Stage *stage, const Ui *ui, int first);

/* Paints all but the hints, with `status` on the message line unless there is more to say. Returns
 * the room for the panel. */
Rect stage_paint(Stage *stage, Ui *ui, const char *status, Colour status_ink);

bool stage_shows_status(const Stage *stage);

/* A wait that keeps an animation running. */
Wait stage_wait(const Stage *stage);

typedef enum {
    INPUT_TAKEN,
    INPUT_MOVE, /* a legal one, by cursor or mouse */
    INPUT_LINE, /* from the prompt, for the screen to free */
    INPUT_EVENT /* one that the stage has no use for, such as the key of the screen's own button */
} InputKind;

typedef struct {
    InputKind kind;
    Move move;
    bool was_dragged; /* so the player has already seen it travel */
    char *line;
    Event event;
} Input;

Input stage_handle(Stage *stage, Ui *ui, Event event);

/* Says why a line was refused, and puts it back to be corrected. */
void stage_refuse_line(Stage *stage, const char *line, const char *why);

/* The buttons that are on show: the stage's own, or else the screen's. */
typedef struct {
    Action items[MAX_BUTTONS + 1];
    int count;
} Buttons;

enum { PRESS_TURN_LEFT = PRESS_WIDGET, PRESS_TURN_RIGHT, PRESS_PLAY_TURN, PRESS_PASS };

Buttons stage_buttons(const Stage *stage, const Canvas *canvas);
