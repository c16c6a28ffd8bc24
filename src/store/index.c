/* What the library knows of each file. The database only saves reading them all again: without it,
 * the index is made in memory. */
#include "store/internal.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unicase.h>

#include "base/calendar.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/random.h"
#include "base/system.h"
#include "base/typed.h"
#include "base/unicode.h"
#include "base/words.h"
#include "games/registry.h"
#include "model/notation.h"
#include "record/format.h"
#include "record/tags.h"
#include "store/database.h"

/* Progress is reported, and the database written, after so many files. */
enum { BATCH = 500 };

typedef struct {
    LibraryEntry *entries;
    int count;
} Entries;

static void append(Entries *list, LibraryEntry entry)
{
    list->entries = grow(list->entries, list->count, sizeof entry);
    list->entries[list->count++] = entry;
}

LibraryEntry index_entry_copy(const LibraryEntry *entry)
{
    LibraryEntry copy = *entry;
    copy.path = copy_string(entry->path);
    copy.title = copy_string(entry->title);
    copy.date = copy_string(entry->date);
    copy.names = copy_string(entry->names);
    copy.result = copy_string(entry->result);
    copy.words = copy_string(entry->words);
    copy.main_line = NULL;
    return copy;
}

void index_entry_free(LibraryEntry *entry)
{
    free(entry->path);
    free(entry->title);
    free(entry->date);
    free(entry->names);
    free(entry->result);
    free(entry->words);
    free(entry->main_line);
}

void add_search_words(Text *words, const char *string)
{
    text_separate(words, " ");
    while (*string) {
        uint32_t character = next_char(&string);
        char bare = character < 0x80 ? (char)character : ascii_for(character);
        text_add_char(words, bare == '?' ? uc_tolower(character) : (uint32_t)lower_case(bare));
    }
}

char *main_line_words(const History *history)
{
    const Rules *rules = history_rules(history);
    Text text = {0};
    text_add(&text, rules->game->id);
    options_write(rules->game->options, &rules->options, &text);
    rules->game->notation->write_position(rules, &history_ply(history, 0)->position, &text);
    uint64_t start = hash_string(text_string(&text));
    text_truncate(&text, 0);
    text_addf(&text, "%" PRIx64 " ", start);
    for (int i = 0; i < history_length(history); i++)
        text_addf(&text, "%" PRIx32 " ", history_ply(history, i)->move);
    return text_release(&text);
}

static const char *other_tag(const Head *head, const char *name)
{
    for (int i = 0; i < head->other_count; i++)
        if (strcmp(head->others[i].name, name) == 0)
            return head->others[i].value;
    return "";
}

/* A field of a line with tabs has none of its own. */
static char *field_of(const char *value)
{
    char *field = copy_string(value);
    for (char *at = field; (at = strpbrk(at, "\t\n"));)
        *at = ' ';
    return field;
}

static char *names_of(const Head *head)
{
    Text names = {0};
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        const char *name = head->values[TAG_NAME + seat];
        name = name ? name : head->values[TAG_SEAT + seat];
        if (name) {
            text_separate(&names, ", ");
            text_add(&names, name);
        }
    }
    char *field = field_of(text_string(&names));
    text_free(&names);
    return field;
}

static GameStatus status_of(const Head *head, const char *result)
{
    int humans = 0;
    bool has_won = false;
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        if (head->values[TAG_SEAT + seat] && strcmp(head->values[TAG_SEAT + seat], "human") == 0) {
            humans++;
            has_won = strchr(result, '1' + seat) != NULL;
        }
    if (!starts_with(result, "win"))
        return strcmp(result, "draw") == 0 ? GAME_DRAWN : GAME_UNFINISHED;
    return humans != 1 ? GAME_DECIDED : has_won ? GAME_WON : GAME_LOST;
}

/* Only a game whose tags do not say that it is over is played through. */
static void describe_unfinished(LibraryEntry *entry, const Head *head, const char *text)
{
    Record record;
    if (!record_read(text, &record, NULL))
        return;
    Text result = {0};
    record_write_result(&record, &result);
    free(entry->result);
    entry->result = text_release(&result);
    entry->status = status_of(head, entry->result);
    if (!record_is_over(&record)) {
        entry->main_line = main_line_words(record.history);
        if (record_remotes(&record) && record_humans(&record))
            entry->status = record_is_human(&record, history_position(record.history)->mover)
                                ? GAME_YOUR_TURN
                                : GAME_THEIR_TURN;
    }
    record_free(&record);
}

static void describe(LibraryEntry *entry, const Head *head, const char *text)
{
    const char *game = head->values[TAG_GAME];
    const char *date = other_tag(head, "Date");
    const char *result = head->values[TAG_RESULT];
    entry->game = game ? game_find(game, NULL) : NULL;
    entry->id = head->values[TAG_ID] ? record_id_number(&(Record){.id = head->values[TAG_ID]}) : 0;
    entry->title = field_of(other_tag(head, TITLE_TAG));
    entry->date = field_of(*date ? date : day_name(day_of(entry->changed.tv_sec)).text);
    entry->names = names_of(head);
    entry->result = field_of(result ? result : entry->game ? "ongoing" : "");
    entry->status = entry->game ? status_of(head, entry->result) : GAME_DAMAGED;
    if (entry->status == GAME_UNFINISHED)
        describe_unfinished(entry, head, text);
    if (!entry->main_line)
        entry->main_line = copy_string("");
    const char *parts[] = {entry->game ? entry->game->id : "",
                           entry->game ? entry->game->title : "",
                           entry->title,
                           entry->date,
                           entry->names,
                           entry->result};
    Text words = {0};
    for (int i = 0; i < COUNT_OF(parts); i++)
        add_search_words(&words, parts[i]);
    entry->words = text_release(&words);
}

static void read_file(Store *store, LibraryEntry *entry)
{
    Text text = {0};
    Head head = {0};
    bool is_read = file_read(entry->path, &text, NULL);
    describe(entry, is_read && record_read_tags(text_string(&text), &head) ? &head : &(Head){0},
             text_string(&text));
    head_free(&head);
    text_free(&text);
    /* The failure to read may pass, so the next look tries again. */
    entry->stamp = is_read ? entry->stamp : 0;
    if (is_read)
        database_write(
            store, "INSERT OR REPLACE INTO game_index VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            SQL_VALUES(sql_text(file_name(entry->path)), sql_integer(entry->stamp),
                       sql_integer((int64_t)entry->id),
                       sql_text(entry->game ? entry->game->id : ""), sql_integer(entry->status),
                       sql_text(entry->title), sql_text(entry->date), sql_text(entry->names),
                       sql_text(entry->result), sql_text(entry->words),
                       sql_text(entry->main_line)));
}

static char *join_path(const char *folder, const char *name)
{
    char *path = allocate(strlen(folder) + strlen(name) + 2, 1);
    stpcpy(stpcpy(stpcpy(path, folder), "/"), name);
    return path;
}

static const Game *game_with_id(const char *id)
{
    for (int i = 0; i < game_count(); i++)
        if (strcmp(game_at(i)->id, id) == 0)
            return game_at(i);
    return NULL;
}

static Entries read_stored_index(Store *store, const char *folder)
{
    Entries list = {0};
    for (Query query = query_start(store, "SELECT * FROM game_index", NULL); query_next(&query);)
        append(&list, (LibraryEntry){.path = join_path(folder, query_text(&query, 0)),
                                     .stamp = query_integer(&query, 1),
                                     .id = (uint64_t)query_integer(&query, 2),
                                     .game = game_with_id(query_text(&query, 3)),
                                     .status = (GameStatus)((uint64_t)query_integer(&query, 4) %
                                                            GAME_STATUS_COUNT),
                                     .title = copy_string(query_text(&query, 5)),
                                     .date = copy_string(query_text(&query, 6)),
                                     .names = copy_string(query_text(&query, 7)),
                                     .result = copy_string(query_text(&query, 8)),
                                     .words = copy_string(query_text(&query, 9)),
                                     .main_line = copy_string(query_text(&query, 10))});
    return list;
}

/* Another release may read a file differently, or number its moves in another way. */
static int64_t stamp_of(const struct stat *status)
{
    struct timespec changed = modified_at(status);
    const uint64_t parts[] = {changed.tv_sec, changed.tv_nsec, status->st_ctime, status->st_size,
                              status->st_ino};
    uint64_t stamp = hash_string(PACKAGE_VERSION);
    for (int i = 0; i < COUNT_OF(parts); i++)
        stamp = scramble(stamp + parts[i]);
    return (int64_t)stamp;
}

/* Finds entries by their files' names, with open addressing. */
typedef struct {
    LibraryEntry **slots;
    size_t size;
} NameTable;

static LibraryEntry **find_slot(const NameTable *table, const char *name)
{
    size_t at = (size_t)(hash_string(name) % table->size);
    while (table->slots[at] && strcmp(file_name(table->slots[at]->path), name) != 0)
        at = (at + 1) % table->size;
    return &table->slots[at];
}

static NameTable name_table_of(const Entries *list)
{
    NameTable table = {.size = 4 * (size_t)list->count + 1};
    table.slots = (LibraryEntry **)allocate(table.size, sizeof(LibraryEntry *));
    for (int i = 0; i < list->count; i++)
        *find_slot(&table, file_name(list->entries[i].path)) = &list->entries[i];
    return table;
}

/* Sets the time of each known file that is still there. Returns those that are new or changed. */
static Entries scan_folder(const char *folder, const Entries *known, bool *is_current)
{
    Entries unread = {0};
    NameTable names = name_table_of(known);
    DIR *directory = opendir(folder);
    for (const struct dirent *file; directory && (file = readdir(directory));) {
        const char *extension = strrchr(file->d_name, '.');
        char *path = join_path(folder, file->d_name);
        struct stat status;
        if (!extension || strcmp(extension, RECORD_EXTENSION) != 0 ||
            fstatat(dirfd(directory), file->d_name, &status, 0) != 0 || !S_ISREG(status.st_mode)) {
            file_sweep(path);
            free(path);
            continue;
        }
        LibraryEntry *entry = *find_slot(&names, file->d_name);
        if (entry && entry->stamp == stamp_of(&status)) {
            is_current[entry - known->entries] = true;
            free(path);
        } else {
            append(&unread, (LibraryEntry){.path = path, .stamp = stamp_of(&status)});
            entry = &unread.entries[unread.count - 1];
        }
        entry->changed = modified_at(&status);
        entry->is_copy = starts_with(file->d_name, COPY_PREFIX);
    }
    if (directory)
        closedir(directory);
    free((void *)names.slots);
    return unread;
}

static void read_files(Store *store, const Entries *unread, ProgressReport *report)
{
    for (int i = 0; i < unread->count; i++) {
        if (i % BATCH == 0 && unread->count > BATCH) {
            database_try_commit(store, NULL);
            if (report)
                report(i, unread->count);
            database_begin(store);
        }
        read_file(store, &unread->entries[i]);
    }
    if (report && unread->count > BATCH)
        report(unread->count, unread->count);
}

void index_update(Store *store)
{
    char *folder = user_data_path(GAMES_FOLDER);
    if (!folder)
        return;
    Entries known = store->has_read_index ? (Entries){store->index, store->index_count}
                                          : read_stored_index(store, folder);
    store->has_read_index = true;
    bool *is_current = allocate(known.count, sizeof *is_current);
    Entries unread = scan_folder(folder, &known, is_current);

    database_begin(store);
    int kept = 0;
    for (int i = 0; i < known.count; i++)
        if (is_current[i]) {
            known.entries[kept++] = known.entries[i];
        } else {
            if (known.entries[i].stamp != 0)
                database_write(store, "DELETE FROM game_index WHERE file = ?",
                               SQL_VALUES(sql_text(file_name(known.entries[i].path))));
            index_entry_free(&known.entries[i]);
        }
    known.count = kept;
    read_files(store, &unread, store->report);
    database_try_commit(store, NULL);

    known.entries = reallocate(known.entries, known.count + unread.count + 1, sizeof(LibraryEntry));
    for (int i = 0; i < unread.count; i++)
        known.entries[known.count++] = unread.entries[i];
    store->index = known.entries;
    store->index_count = known.count;
    store->is_index_recent = true;
    if (unread.count > 0)
        results_count_expected(store);
    free(unread.entries);
    free(is_current);
    free(folder);
}
