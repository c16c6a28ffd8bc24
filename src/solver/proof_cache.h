/* What the solver has proved so far. It starts small, and doubles as it fills. Threads share the
 * buckets without locks, each through its own copy of the ProofTable: an entry is stored with its
 * key mixed in, so one that two threads wrote at once matches no key. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/clock.h"
#include "model/proof_aids.h"

/* The most turns that an entry can count. */
enum { MAX_PROOF_TURNS = 250 };

typedef struct ProofBucket ProofBucket;

typedef struct {
    ProofBucket *buckets;
    void *memory;  /* in which `buckets` is aligned */
    size_t count;  /* of buckets: a power of two */
    size_t most;   /* the count past which it does not grow */
    size_t filled; /* entries */
} ProofTable;

ProofTable proof_table_new(int megabytes);
void proof_table_free(ProofTable *table);

/* Whether it is half full, and has the room and the `time` to double. */
bool proof_table_should_grow(const ProofTable *table, Milliseconds time);

/* Not while it is shared. Where memory is short, it stays as it is for good. */
void proof_table_grow(ProofTable *table);

void proof_table_prefetch(const ProofTable *table, uint64_t key);

/* The turns that the attacker's win is known to take. */
typedef struct {
    int at_least;
    int at_most; /* beyond MAX_PROOF_TURNS while no win is known */
} WinBounds;

WinBounds proof_table_find(const ProofTable *table, uint64_t key);

/* `work` is the number of positions that the answer took: cheap answers are forgotten first. */
void proof_table_store(ProofTable *table, uint64_t key, int turns, Answer answer, uint64_t work);
