/* Why something was refused, in words for the player. A function that can refuse returns false and
 * fills in a Problem; a caller that does not need the words passes NULL. */
#pragma once

#include <stdbool.h>

#include "base/macros.h"

typedef struct {
    char text[512];
} Problem;

void problem_set(Problem *problem, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts "PLACE: " before what `problem` already says. */
void problem_locate(Problem *problem, const char *place_format, ...) PRINTF_LIKE(2, 3);

/* The same, worth false, for `return refuse(...)`. Macros, so that the compiler sees the value. */
#define refuse(...) (problem_set(__VA_ARGS__), false)
#define refuse_at(...) (problem_locate(__VA_ARGS__), false)
