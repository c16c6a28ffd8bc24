/* 128 random bits: the key of a table, or the secret of a seat. */
#pragma once

#include <stdint.h>

#include "base/problem.h"

enum { KEY_BYTES = 16, KEY_SYMBOLS = 26 };

typedef struct {
    uint8_t bytes[KEY_BYTES];
} Key;

bool key_new(Key *key, Problem *problem);

/* Takes the same time wherever the keys differ. */
bool same_key(const Key *a, const Key *b);

typedef struct {
    char text[KEY_SYMBOLS + 1];
} KeyText;

KeyText key_text(const Key *key);

/* Reads the key with which `typed` begins. It may be in groups, with spaces or hyphens. */
bool key_read(const char *typed, Key *key);
