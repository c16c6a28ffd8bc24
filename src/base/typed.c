#include "base/typed.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unictype.h>

#include "base/i18n.h"
#include "base/text.h"
#include "base/unicode.h"

enum { FULL_WIDTH_OFFSET = U'Ａ' - 'A', MAX_NAME = 32 };

uint32_t plain_char(uint32_t character)
{
    if (character < 0x80)
        return character >= '\t' && character <= '\r' ? ' ' : character;
    if (uc_is_property_white_space(character))
        return ' ';
    if (character >= U'！' && character <= U'～')
        return character - FULL_WIDTH_OFFSET;
    if (uc_is_property_dash(character) || character == U'→')
        return '-';
    if (character == U'‘' || character == U'’' || character == U'‚')
        return '\'';
    if (character == U'×')
        return 'x';
    if (character == U'…')
        return '.';
    if (uc_is_property_quotation_mark(character))
        return '"';
    return uc_is_property_default_ignorable_code_point(character) ? 0 : character;
}

uint32_t peek_plain(const char *text)
{
    return plain_char(next_char(&text));
}

const char *skip_blanks(const char *text)
{
    while (*text && *text != '\n' && (peek_plain(text) == ' ' || peek_plain(text) == 0))
        next_char(&text);
    return text;
}

size_t trimmed_length(const char *text, size_t length)
{
    size_t kept = 0;
    for (const char *at = text; at < text + length;)
        if (plain_char(next_char(&at)) != ' ')
            kept = at - text;
    return kept;
}

int count_in(const char *text, size_t length, char wanted)
{
    int count = 0;
    for (size_t i = 0; i < length; i++)
        count += text[i] == wanted;
    return count;
}

char *tidy(const char *typed)
{
    static const char WRAPPING[] = " \"'`";
    Text text = {0};
    for (uint32_t previous = ' '; *typed;) {
        uint32_t character = plain_char(next_char(&typed));
        if (character == 0 || (character == ' ' && previous == ' '))
            continue;
        if (text.length > 0 || character > 0x7f || !strchr(WRAPPING, (int)character))
            text_add_char(&text, character);
        previous = character;
    }
    while (text.length > 0 && strchr(WRAPPING, text.bytes[text.length - 1]))
        text_truncate(&text, text.length - 1);
    return text_release(&text);
}

char lower_case(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

bool is_letter(char character)
{
    return lower_case(character) >= 'a' && lower_case(character) <= 'z';
}

bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

/* A name reduced to what tells it from others. */
typedef struct {
    char letters[MAX_NAME + 1];
    int length;
} Folded;

static Folded fold(const char *name)
{
    Folded folded = {0};
    while (*name && folded.length < MAX_NAME) {
        uint32_t character = plain_char(next_char(&name));
        if (character > 0x7f || !strchr(" -_.\"'", (int)character))
            folded.letters[folded.length++] = lower_case(ascii_for(character));
    }
    return folded;
}

bool same_name(const char *a, const char *b)
{
    Folded first = fold(a);
    Folded second = fold(b);
    return strcmp(first.letters, second.letters) == 0;
}

int find_name(const char *typed, const char *const *names, int count)
{
    Folded start = fold(typed);
    int found = -1;
    int matches = 0;
    for (int i = 0; i < count && start.length > 0; i++) {
        Folded name = fold(names[i]);
        if (strncmp(name.letters, start.letters, start.length) != 0)
            continue;
        if (name.length == start.length)
            return i;
        found = i;
        matches++;
    }
    return matches == 1 ? found : -1;
}

/* The letters to add, drop, change or swap to turn one name into the other. */
static int slips_between(const Folded *a, const Folded *b)
{
    int slips[MAX_NAME + 1][MAX_NAME + 1] = {{0}};
    for (int i = 0; i <= a->length; i++)
        for (int j = 0; j <= b->length; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            int fewest = min_int(slips[i - 1][j], slips[i][j - 1]) + 1;
            fewest =
                min_int(fewest, slips[i - 1][j - 1] + (a->letters[i - 1] != b->letters[j - 1]));
            if (i > 1 && j > 1 && a->letters[i - 1] == b->letters[j - 2] &&
                a->letters[i - 2] == b->letters[j - 1])
                fewest = min_int(fewest, slips[i - 2][j - 2] + 1);
            slips[i][j] = fewest;
        }
    return slips[a->length][b->length];
}

const char *nearest_name(const char *typed, const char *const *names, int count)
{
    Folded slip = fold(typed);
    const char *nearest = NULL;
    int fewest = slip.length / 3 + 1;
    for (int i = 0; i < count; i++) {
        Folded name = fold(names[i]);
        int slips = slips_between(&slip, &name);
        if (slips < fewest) {
            fewest = slips;
            nearest = names[i];
        }
    }
    return nearest;
}

void suggest_name(Problem *problem, const char *typed, const char *const *names, int count)
{
    if (!problem)
        return;
    const char *nearest = nearest_name(typed, names, count);
    if (nearest) {
        /* TRANSLATORS: An error, then the word that was probably meant. */
        problem_set(problem, _("%s. Did you mean \"%s\"?"), problem->text, nearest);
        return;
    }
    Text list = {0};
    for (int i = 0; i < count; i++) {
        text_separate(&list, ", ");
        text_add(&list, names[i]);
    }
    /* TRANSLATORS: An error, then a list of the words that would do. */
    problem_set(problem, _("%s. Choose from: %s"), problem->text, text_string(&list));
    text_free(&list);
}

bool read_number(const char *typed, int64_t lowest, int64_t highest, int64_t *number,
                 Problem *problem)
{
    char *digits = tidy(typed);
    char *end = NULL;
    errno = 0;
    long long value = strtoll(digits, &end, 10);
    bool valid = end > digits && !*end && errno == 0 && value >= lowest && value <= highest;
    free(digits);
    if (!valid)
        return refuse(problem, _("\"%.40s\" is not a whole number from %lld to %lld"), typed,
                      (long long)lowest, (long long)highest);
    *number = value;
    return true;
}
