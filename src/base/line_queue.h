/* Lines that wait their turn. `LineQueue queue = {0}` is empty and ready. */
#pragma once

#include <stdbool.h>

#include "base/text.h"

typedef struct {
    Text lines; /* each with its NUL */
    size_t taken;
} LineQueue;

static inline bool line_queue_is_empty(const LineQueue *queue)
{
    return queue->lines.length == 0;
}

void line_queue_add(LineQueue *queue, const char *line);

/* The oldest line, for the caller to free. There must be one. */
char *line_queue_take(LineQueue *queue);

/* Leaves it empty and ready. */
void line_queue_free(LineQueue *queue);
