#include "session/events.h"

#include <stdlib.h>

#include "base/memory.h"

static bool shows_position(EventKind kind)
{
    return kind == EVENT_PLAYED || kind == EVENT_VIEW;
}

void events_add(EventQueue *queue, Event event)
{
    Event *last = queue->count > queue->next ? &queue->events[queue->count - 1] : NULL;
    if (last && shows_position(last->kind) && shows_position(event.kind)) {
        last->kind = event.kind == EVENT_PLAYED ? EVENT_PLAYED : last->kind;
        last->first = min_int(last->first, event.first);
        free(event.text);
        return;
    }
    event.text = event.text ? event.text : copy_string("");
    queue->events = grow(queue->events, queue->count, sizeof event);
    queue->events[queue->count++] = event;
}

bool events_take(EventQueue *queue, Event *event)
{
    if (queue->next == queue->count) {
        events_free(queue);
        return false;
    }
    *event = queue->events[queue->next++];
    return true;
}

void events_free(EventQueue *queue)
{
    for (int i = queue->next; i < queue->count; i++)
        free(queue->events[i].text);
    free(queue->events);
    *queue = (EventQueue){0};
}
