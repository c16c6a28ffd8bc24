#include "games/registry.h"

#include "base/i18n.h"
#include "base/names.h"

// clang-format off
#define GAMES(GAME) \
    GAME(takojudo) \
    GAME(ploy) \
    GAME(chinesecheckers) \
    GAME(ttcc4) \
    GAME(knightthrough)
// clang-format on

#define DECLARE(name) extern const Game name##_game;
#define ADDRESS(name) &name##_game,

GAMES(DECLARE)
static const Game *const REGISTRY[] = {GAMES(ADDRESS)};

enum { GAME_COUNT = COUNT_OF(REGISTRY) };
_Static_assert((int)GAME_COUNT <= (int)MAX_GAMES, "settings have room for every game");

int game_count(void)
{
    return GAME_COUNT;
}

const Game *game_at(int index)
{
    return REGISTRY[index];
}

int game_index(const Game *game)
{
    int index = 0;
    while (index < GAME_COUNT - 1 && REGISTRY[index] != game)
        index++;
    return index;
}

const Game *game_find(const char *typed, Problem *problem)
{
    const char *ids[GAME_COUNT];
    const char *titles[GAME_COUNT];
    for (int i = 0; i < GAME_COUNT; i++) {
        ids[i] = REGISTRY[i]->id;
        titles[i] = REGISTRY[i]->title;
    }
    int found = find_name(typed, ids, GAME_COUNT);
    if (found < 0)
        found = find_name(typed, titles, GAME_COUNT);
    if (found >= 0)
        return REGISTRY[found];
    problem_set(problem, _("There is no game \"%.40s\""), typed);
    suggest_name(problem, typed, ids, GAME_COUNT);
    return NULL;
}
