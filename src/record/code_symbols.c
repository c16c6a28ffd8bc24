#include "record/code_symbols.h"

#include <string.h>

#include "base/base32.h"
#include "base/bits.h"
#include "base/typed.h"
#include "base/unicode.h"

static const char MARK[] = "odd";

/* The checksum is a remainder by a prime, so that no change of one symbol, and no swap of two
 * neighbours, leaves it the same. */
enum { MARK_LENGTH = sizeof MARK - 1, CHECK_SYMBOLS = 6, CHECK_PRIME = 1073741789 };
enum { MOST_CANDIDATES = 16 };

void code_put(CodeBits *code, uint64_t number, int width)
{
    while (width-- > 0)
        text_add(&code->bits, has_bit(number, width) ? "1" : "0");
}

static bool bit_at(const CodeBits *code, size_t index)
{
    return index < code->bits.length && code->bits.bytes[index] == '1';
}

uint64_t code_take(CodeBits *code, int width)
{
    uint64_t number = 0;
    while (width-- > 0)
        number = number << 1 | bit_at(code, code->next++);
    code->is_overrun |= code->next > code->bits.length;
    return number;
}

static uint64_t checksum_with(uint64_t sum, uint64_t symbol)
{
    return (sum << SYMBOL_BITS | symbol) % CHECK_PRIME;
}

void code_seal(const CodeBits *code, Text *text)
{
    CodeBits rest = {.bits = code->bits};
    uint64_t sum = 1;
    text_add(text, MARK);
    while (rest.next < rest.bits.length) {
        uint64_t symbol = code_take(&rest, SYMBOL_BITS);
        sum = checksum_with(sum, symbol);
        text_add_char(text, base32_symbol((int)symbol));
    }
    for (int i = CHECK_SYMBOLS - 1; i >= 0; i--)
        text_add_char(text, base32_symbol((int)(sum >> i * SYMBOL_BITS & (bit(SYMBOL_BITS) - 1))));
}

static bool is_filler(uint32_t character)
{
    return character == 0 || (character < 0x80 && strchr(" \t\r\n>-", (int)character));
}

/* Steps over what mail and chat put into a long word, and over one symbol. */
static int next_symbol(const char **cursor)
{
    while (**cursor) {
        uint32_t character = plain_char(next_char(cursor));
        if (!is_filler(character))
            return character < 0x80 ? base32_value((char)character) : NO_SYMBOL;
    }
    return NO_SYMBOL;
}

/* What follows the mark, if `text` begins with that and a version. */
static const char *after_mark(const char *text)
{
    for (int i = 0; i < MARK_LENGTH; i++)
        if (next_symbol(&text) != base32_value(MARK[i]))
            return NULL;
    const char *rest = text;
    int version = next_symbol(&rest);
    return version >= 1 && version <= 9 ? text : NULL;
}

static bool is_in_word(char character)
{
    return is_letter(character) || is_digit(character);
}

const char *code_find(const char *text)
{
    for (const char *at = text; *at; at++)
        if (is_in_word(*at) && (at == text || !is_in_word(at[-1])) && after_mark(at))
            return at;
    return NULL;
}

/* Since spaces are ignored, only the checksum tells where the code ends and the message goes on. */
static bool unseal_at(const char *cursor, CodeBits *code)
{
    enum { CHECK_BITS = CHECK_SYMBOLS * SYMBOL_BITS };
    uint64_t sum = 1;
    uint64_t last_symbols = 0;
    for (int count = 1, symbol; (symbol = next_symbol(&cursor)) != NO_SYMBOL; count++) {
        last_symbols = last_symbols << SYMBOL_BITS | symbol;
        if (count <= CHECK_SYMBOLS)
            continue;
        sum = checksum_with(sum, last_symbols >> CHECK_BITS);
        code_put(code, last_symbols >> CHECK_BITS, SYMBOL_BITS);
        last_symbols &= bit(CHECK_BITS) - 1;
        if (sum == last_symbols && !is_in_word(*cursor))
            return true;
    }
    text_free(&code->bits);
    return false;
}

bool code_unseal(const char *text, CodeBits *code)
{
    for (int i = 0; i < MOST_CANDIDATES && (text = code_find(text)); i++, text++)
        if (unseal_at(after_mark(text), code))
            return true;
    return false;
}
