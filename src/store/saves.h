/* The games kept in the user's state directory. */
#pragma once

#include <time.h>

#include "record/record.h"

typedef enum {
    STORE_UNFINISHED, /* autosaves */
    STORE_FINISHED,
    STORE_SAVED, /* by `save` without a file name */
    STORE_COUNT
} SaveStore;

typedef struct {
    char *path;
    SaveStore store;
    struct timespec changed;
} SavedGame;

typedef struct {
    SavedGame *games;
    int count;
} SaveList;

/* Its name in the state directory. */
const char *saves_folder(SaveStore store);

/* Adds the games of a store to `list`, and keeps it in order, latest first. No game is opened. */
void saves_list(SaveStore store, SaveList *list);
void saves_free(SaveList *list);

/* A path on the store that no other game or process has; NULL for a user who has no home. */
char *saves_new_path(SaveStore store, const Game *game);

/* The file that one running game keeps up to date. */
typedef struct {
    char *path; /* NULL until it is first written */
    bool is_finished;
} Autosave;

/* Whether the game has a file, and that is among the unfinished. */
static inline bool autosave_is_live(const Autosave *autosave)
{
    return autosave->path && !autosave->is_finished;
}

bool autosave_write(Autosave *autosave, const Record *record, Problem *problem);
void autosave_free(Autosave *autosave);

/* Opens an unfinished game and moves its file to a new name, so that another running copy which has
 * the same game open does not write to the same file. */
bool autosave_claim(const char *path, Autosave *autosave, Record *record, Problem *problem);

/* Claims the latest unfinished game that opens. Even on success, `problem` names a later one that
 * does not open; otherwise it is left empty. */
bool autosave_claim_latest(Autosave *autosave, Record *record, Problem *problem);
