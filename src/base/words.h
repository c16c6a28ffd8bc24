/* Lines and words, cut out of a string in place. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Each ends the next word or line of `*rest` and steps past it; "" once there are no more. */
char *next_word(char **rest);
char *next_line(char **rest);

/* The first `wanted` in `text`, or else its end. */
const char *find_or_end(const char *text, char wanted);

bool starts_with(const char *text, const char *prefix);
int count_in(const char *text, size_t length, char wanted);
