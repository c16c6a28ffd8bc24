#include "base/base32.h"

#include <string.h>

#include "base/typed.h"

static const char SYMBOLS[] = "0123456789abcdefghjkmnpqrstvwxyz";

char base32_symbol(int value)
{
    return SYMBOLS[value];
}

int base32_value(char symbol)
{
    char letter = lower_case(symbol);
    if (letter == 'o')
        return 0;
    if (letter == 'i' || letter == 'l')
        return 1;
    const char *found = letter ? strchr(SYMBOLS, letter) : NULL;
    return found ? (int)(found - SYMBOLS) : NO_SYMBOL;
}
