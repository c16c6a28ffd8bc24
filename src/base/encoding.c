#include "base/encoding.h"

#include <stdlib.h>
#include <string.h>
#include <uniconv.h>
#include <unistr.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/unicode.h"

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

enum { MARK_BYTES = sizeof BYTE_ORDER_MARK - 1 };

static bool has_mark(const char *bytes, size_t count)
{
    return count >= MARK_BYTES && memcmp(bytes, BYTE_ORDER_MARK, MARK_BYTES) == 0;
}

/* One stray byte should not garble every accent of a file. */
static bool is_mostly_utf8(const uint8_t *bytes, size_t count)
{
    int balance = 0;
    for (size_t i = 0; i < count;) {
        int length = u8_mblen(bytes + i, count - i);
        balance += (length > 1) - (length < 0);
        i += max_int(length, 1);
    }
    return balance > 0;
}

/* NULL for UTF-8. */
static const char *encoding_of(const uint8_t *bytes, size_t count)
{
    if (count >= 2 && ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] && !bytes[1])))
        return "UTF-16LE";
    if (count >= 2 && ((bytes[0] == 0xfe && bytes[1] == 0xff) || (!bytes[0] && bytes[1])))
        return "UTF-16BE";
    bool is_utf8 = has_mark((const char *)bytes, count) || !u8_check(bytes, count) ||
                   is_mostly_utf8(bytes, count);
    return is_utf8 ? NULL : "WINDOWS-1252";
}

static void add_with_plain_line_ends(Text *text, const char *bytes, size_t count)
{
    static const char DOS_END_OF_FILE = 0x1a;
    if (count > 0 && bytes[count - 1] == DOS_END_OF_FILE)
        count--;
    for (size_t i = has_mark(bytes, count) ? MARK_BYTES : 0; i < count;) {
        int length = u8_mblen((const uint8_t *)bytes + i, count - i);
        if (length < 0) /* most likely a letter of Latin-1 */
            text_add_char(text, (uint8_t)bytes[i]);
        else if (bytes[i] != '\r')
            text_add_bytes(text, bytes + i, length);
        else if (i + 1 == count || bytes[i + 1] != '\n')
            text_add(text, "\n");
        i += max_int(length, 1);
    }
}

bool decode_text(const char *bytes, size_t count, Text *text, Problem *problem)
{
    if (count == 0)
        return true;
    const char *encoding = encoding_of((const uint8_t *)bytes, count);
    char *converted = NULL;
    if (encoding) {
        size_t length = 0;
        converted = (char *)u8_conv_from_encoding(encoding, iconveh_question_mark, bytes, count,
                                                  NULL, NULL, &length);
        bytes = converted;
        count = length;
    }
    bool is_text = bytes && !memchr(bytes, '\0', count);
    if (is_text)
        add_with_plain_line_ends(text, bytes, count);
    free(converted);
    return is_text || refuse(problem, _("This is not a text file"));
}

bool locale_is_legacy(void)
{
    return !locale_is_utf8() && strcmp(locale_charset(), "ASCII") != 0 &&
           strcmp(locale_charset(), "UTF-8") != 0;
}

char *from_locale(const char *string)
{
    char *converted = locale_is_legacy() ? (char *)u8_strconv_from_locale(string) : NULL;
    return converted ? converted : copy_string(string);
}

char *to_locale(const char *string)
{
    if (locale_is_utf8())
        return copy_string(string);
    Text text = {0};
    while (*string) {
        const uint32_t character[] = {next_char(&string), 0};
        char *encoded = character[0] > 0x7f && locale_is_legacy()
                            ? u32_strconv_to_encoding(character, locale_charset(), iconveh_error)
                            : NULL;
        text_add(&text, encoded ? encoded : (const char[]){ascii_for(character[0]), '\0'});
        free(encoded);
    }
    return text_release(&text);
}
