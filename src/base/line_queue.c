#include "base/line_queue.h"

#include <string.h>

#include "base/memory.h"

void line_queue_add(LineQueue *queue, const char *line)
{
    text_add_bytes(&queue->lines, line, strlen(line) + 1);
}

char *line_queue_take(LineQueue *queue)
{
    char *line = copy_string(queue->lines.bytes + queue->taken);
    queue->taken += strlen(line) + 1;
    if (queue->taken == queue->lines.length)
        line_queue_free(queue);
    return line;
}

void line_queue_free(LineQueue *queue)
{
    text_free(&queue->lines);
    queue->taken = 0;
}
