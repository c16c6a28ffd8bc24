/* The seats, names and clocks that a command line asks for. */
#pragma once

#include "cli/arguments.h"
#include "session/session.h"

bool take_choices(Record *record, const Arguments *arguments, Problem *problem);

/* Takes over `record`. */
void begin_as_asked(Session *session, Record *record, const Arguments *arguments,
                    Settings *settings);
