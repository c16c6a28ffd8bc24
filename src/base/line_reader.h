/* Lines from a person or another program, who may be slow, silent or endless. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/typed.h"

typedef enum {
    LINE_READ,
    LINE_PENDING,  /* no whole line yet; ask again */
    LINE_TOO_LONG, /* told once for a line over MAX_LINE_BYTES, the rest of which is skipped */
    LINE_CLOSED
} LineStatus;

enum { WAIT_FOR_EVER = -1 };

/* Set `descriptor`, and zero the rest. */
typedef struct {
    int descriptor;
    bool closed;
    bool skipping;
    size_t start; /* `bytes` from `start` to `end` are read and not yet handed out */
    size_t end;
    size_t length; /* of the last line handed out, which may hold a NUL */
    char bytes[MAX_LINE_BYTES + sizeof "\r"];
} LineReader;

/* Whether line_reader_next() has an answer without reading. */
bool line_reader_has_line(const LineReader *reader);

/* Waits at most `milliseconds`. `line` has no line end, and is valid until the next call. */
LineStatus line_reader_next(LineReader *reader, int milliseconds, char **line);
