/* What is known of positions already searched. Threads share it without locks: an entry is stored
 * with its key mixed in, so one that two threads wrote at once matches no key. */
#pragma once

#include <stdatomic.h>
#include <stddef.h>

#include "model/move.h"

typedef enum { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT } Bound;

typedef struct {
    Move move;
    int16_t score;
    uint8_t depth;
    uint8_t bound : 2;
    uint8_t age : 6;
} Entry;

enum { BUCKET_SLOTS = 4 };

typedef struct {
    _Atomic uint64_t check;
    _Atomic uint64_t entry;
} Slot;

typedef struct {
    Slot slots[BUCKET_SLOTS];
} Bucket;

typedef struct {
    Bucket *buckets;
    size_t mask;
    unsigned age;
    void *memory;
} TranspositionTable;

/* Takes at most `bytes`, and less if memory is short. */
void table_start(TranspositionTable *table, size_t bytes);
void table_free(TranspositionTable *table);

/* Marks all that is stored as the first to be replaced. */
void table_age(TranspositionTable *table);

/* An entry with BOUND_NONE and NO_MOVE if the position is unknown. */
Entry table_find(const TranspositionTable *table, uint64_t key);
void table_store(const TranspositionTable *table, uint64_t key, Entry entry);

static inline void table_prefetch(const TranspositionTable *table, uint64_t key)
{
    __builtin_prefetch(&table->buckets[key & table->mask]);
}
