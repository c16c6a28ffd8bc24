/* The envelope of a move code: numbers as bits, bits as symbols, and a checksum at the end. */
#pragma once

#include <stdbool.h>

#include "base/text.h"

/* `CodeBits code = {0}` is empty and ready. */
typedef struct {
    Text bits; /* one to a byte */
    size_t next;
    bool is_overrun; /* more was taken than it holds */
} CodeBits;

void code_put(CodeBits *code, uint64_t number, int width);
uint64_t code_take(CodeBits *code, int width);

/* Adds the word that holds these bits. */
void code_seal(const CodeBits *code, Text *text);

/* Where the next word that begins as a code does starts, or NULL. */
const char *code_find(const char *text);

/* Takes the bits out of the first code in `text` whose checksum is right. */
bool code_unseal(const char *text, CodeBits *code);
