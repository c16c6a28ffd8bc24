/* Every stored game, known by its tags alone, so that thousands are listed and searched at once. */
#pragma once

#include "store/saves.h"

#define TITLE_TAG "Title"

typedef struct {
    SavedGame saved;
    const Game *game; /* NULL for a file that is damaged */
    char *title;      /* that the user gave it; these four may be empty */
    char *date;
    char *names; /* joined by commas; for a seat without a name, its player */
    char *result;
    const char *outcome; /* "won" and the like, to be translated; NULL for a win among humans */
    char *words;         /* all that it can be found by */
} LibraryEntry;

typedef struct {
    LibraryEntry *entries; /* the latest first */
    int count;
    int *matches; /* the indices of those that the last search found */
    int match_count;
} Library;

/* With every game a match. */
Library library_open(void);
void library_close(Library *library);

/* Finds the games in which every word of `query` occurs, whatever its case and accents. */
void library_search(Library *library, const char *query);

static inline const LibraryEntry *library_match(const Library *library, int index)
{
    return &library->entries[library->matches[index]];
}

/* None of these three changes a Library in hand: open it again. An empty title takes it away. */
bool library_rename(const LibraryEntry *entry, const char *title, Problem *problem);

/* Moves the game to the trash, which is never emptied. */
bool library_delete(const LibraryEntry *entry, Problem *problem);

/* Brings back the game that was deleted last. */
bool library_restore(Problem *problem);

/* Writes the games to one file. */
bool library_export(const LibraryEntry *const *entries, int count, const char *path,
                    Problem *problem);
