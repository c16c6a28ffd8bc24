/* Moves that follow one another. */
#pragma once

#include "model/strategy.h"

typedef struct {
    Move moves[MAX_LINE];
    int length;
} Line;

/* What does not fit is left out. */
static inline void line_add(Line *line, const Move *moves, int count)
{
    for (int i = 0; i < count && line->length < MAX_LINE; i++)
        line->moves[line->length++] = moves[i];
}
