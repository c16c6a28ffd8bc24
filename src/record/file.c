/* A file of one game, or of several. */
#include "record/format.h"

#include <stdlib.h>
#include <string.h>

#include "base/files.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "base/words.h"
#include "games/registry.h"
#include "record/prose.h"
#include "record/reader.h"
#include "record/scanner.h"
#include "record/tags.h"

/* Where a game's tags begin. */
typedef struct {
    const char *text;
    int line;
} Place;

/* Reads the tags of the game at `place`, and steps to the next game without playing its moves. */
static bool pass_game(Place *place, Head *head, Problem *problem)
{
    int first_line = place->line;
    if (!head_read(&place->text, &place->line, head, problem))
        return false;
    if (!head->values[TAG_GAME] && first_line > 1)
        return refuse(problem, _("Line %d: A tag stands among the moves, and begins no new game"),
                      first_line);
    skip_moves(&place->text, &place->line, head->format);
    return true;
}

static bool read_game_in(const char *text, int index, Record *record, Problem *problem)
{
    if (!text[strspn(text, " \t\n")])
        return refuse(problem, _("The file is empty"));

    Place wanted = {text, 1};
    int count = 0;
    for (Place place = wanted; *place.text && (index == ONLY_GAME || count < index);) {
        if (++count == index)
            wanted = place;
        Head head = {0};
        bool valid = pass_game(&place, &head, problem);
        head_free(&head);
        if (!valid)
            return false;
    }
    if (index == ONLY_GAME && count > 1)
        return refuse(problem, _("The file holds %d games, and --index picks one"), count);
    if (index > count)
        return refuse(
            problem, ngettext("The file holds only %d game", "The file holds only %d games", count),
            count);
    return read_one_game(wanted.text, wanted.line, record, problem);
}

bool record_read_game(const char *text, int index, Record *record, Problem *problem)
{
    char *plain = unquoted(text);
    bool valid = read_game_in(plain ? plain : text, index, record, problem);
    free(plain);
    return valid;
}

/* Frees the text. */
static bool read_loaded(Text *text, const char *path, int index, Record *record, Problem *problem)
{
    bool valid = record_read_game(text_string(text), index, record, problem);
    text_free(text);
    return valid || refuse_at(problem, "%s", path);
}

bool record_load_game(const char *path, int index, Record *record, Problem *problem)
{
    Text text = {0};
    return file_read(path, &text, problem) && read_loaded(&text, path, index, record, problem);
}

bool record_load_stream(const char *path, int index, Record *record, Problem *problem)
{
    Text text = {0};
    return stream_read(path, &text, problem) && read_loaded(&text, path, index, record, problem);
}

bool record_read(const char *text, Record *record, Problem *problem)
{
    return record_read_game(text, ONLY_GAME, record, problem);
}

bool record_load(const char *path, Record *record, Problem *problem)
{
    return record_load_game(path, ONLY_GAME, record, problem);
}

static void add_detail(const char *detail, Text *title)
{
    if (detail)
        text_addf(title, ", %.24s", detail);
}

static char *title_of(const Head *head)
{
    const Game *game = head->values[TAG_GAME] ? game_find(head->values[TAG_GAME], NULL) : NULL;
    Text title = {0};
    text_add(&title, game ? game->title : _("Damaged file"));
    for (int i = 0; i < head->other_count; i++)
        add_detail(strcmp(head->others[i].name, "Date") == 0 ? head->others[i].value : NULL,
                   &title);
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        add_detail(head->values[TAG_NAME + seat], &title);
    add_detail(head->values[TAG_RESULT], &title);
    return text_release(&title);
}

GameList record_list_games(const char *path)
{
    GameList list = {0};
    Text text = {0};
    bool valid = file_read(path, &text, NULL);
    char *plain = unquoted(text_string(&text));
    for (Place place = {plain ? plain : text_string(&text), 1}; valid && *place.text;) {
        Head head = {0};
        valid = pass_game(&place, &head, NULL);
        if (valid) {
            list.titles = grow((void *)list.titles, list.count, sizeof(char *));
            list.titles[list.count++] = title_of(&head);
        }
        head_free(&head);
    }
    free(plain);
    text_free(&text);
    return list;
}

void game_list_free(GameList *list)
{
    for (int i = 0; i < list->count; i++)
        free(list->titles[i]);
    free((void *)list->titles);
    *list = (GameList){0};
}
