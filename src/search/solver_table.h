/* What the solver has proved so far. It starts small, and doubles as it fills. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "model/proof.h"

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

void proof_table_prefetch(const ProofTable *table, uint64_t key);

/* Whether the attacker wins within `turns`, if that follows from what is stored. */
Answer proof_table_find(const ProofTable *table, uint64_t key, int turns);

/* `work` is the number of positions that the answer took: cheap answers are forgotten first. */
void proof_table_store(ProofTable *table, uint64_t key, int turns, Answer answer, uint64_t work);
