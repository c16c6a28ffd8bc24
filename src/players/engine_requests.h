/* The commands that tell an outside engine about the game. Each adds whole lines to a text. */
#pragma once

#include "model/history.h"
#include "search/limits.h"

/* Reads the rest of an "option" line, and answers with our value if we have one. */
void request_option(const Rules *rules, const Limits *limits, char *declaration, Text *reply);

void request_position(const History *history, Text *text);

/* Returns the time that the command allows. */
Milliseconds request_move(const Rules *rules, Limits limits, Text *text);
