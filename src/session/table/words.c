#include "session/table/protocol.h"

#include <string.h>

#include "base/typed.h"
#include "base/unicode.h"
#include "base/words.h"

const char *const OFFER_WORDS[OFFER_KINDS] = {"none", "draw", "undo", "rematch"};

int next_choice(char **rest, const char *const *words, int count)
{
    const char *word = next_word(rest);
    int choice = 0;
    while (choice < count && strcmp(word, words[choice]) != 0)
        choice++;
    return choice;
}

bool next_number(char **rest, int64_t highest, int64_t *number)
{
    return read_number(next_word(rest), 0, highest, number, NULL);
}

bool next_seat(char **rest, int seat_count, Seat *seat)
{
    int64_t number = 0;
    if (!next_number(rest, seat_count, &number) || number == 0)
        return false;
    *seat = (Seat)number - 1;
    return true;
}

bool next_version(char **rest)
{
    char *version = next_word(rest);
    version[strcspn(version, ".")] = '\0';
    int64_t major = 0;
    return read_number(version, PROTOCOL_MAJOR, PROTOCOL_MAJOR, &major, NULL);
}

void add_harmless(Text *text, const char *string, int most_characters)
{
    for (int i = 0; *string && i < most_characters; i++)
        text_add_char(text, harmless_char(next_char(&string)));
}

void copy_harmless_name(char name[NAME_BYTES], const char *string)
{
    Text text = {0};
    add_harmless(&text, skip_blanks(string), NAME_BYTES);
    format_into(name, NAME_BYTES, "%s", text_string(&text));
    name[trimmed_length(name, strlen(name))] = '\0';
    text_free(&text);
}
