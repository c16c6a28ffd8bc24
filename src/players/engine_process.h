/* Another program at the end of two pipes. Neither it nor any program that it starts outlives us,
 * however we end. */
#pragma once

#include <sys/types.h>

#include "base/line_reader.h"

typedef struct {
    pid_t id; /* 0 once its end has been collected */
    int status;
    pid_t warden;
    int lifeline;
    int input[2];
    LineReader output;
} Process;

/* Runs a command of words, which quotes may group. No shell sees it. NULL sets errno. */
Process *process_start(const char *command);

/* False if the program has left its input unread for `milliseconds`. */
bool process_write(Process *process, const char *text, int milliseconds);

/* Whether the program ends within `milliseconds`; `status` is then as waitpid gives it. */
bool process_ends(Process *process, int milliseconds);

/* Kills whatever is left of it. */
void process_free(Process *process);
