/* Crockford's 32 symbols, which survive chat and dictation: case makes no difference, and the
 * letters that look like digits are read as those digits. */
#pragma once

enum { SYMBOL_BITS = 5, NO_SYMBOL = -1 };

char base32_symbol(int value);

/* From 0 to 31, or NO_SYMBOL. */
int base32_value(char symbol);
