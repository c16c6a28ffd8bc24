#include "solver/table.h"

#include <stdlib.h>

#include "base/bits.h"
#include "base/memory.h"

enum { WAYS = 5, FIRST_COUNT = 256, NO_WIN_KNOWN = UINT8_MAX };

typedef struct {
    uint8_t at_least; /* the turns that a win takes */
    uint8_t at_most;
    uint8_t effort; /* the logarithm of the work; 0 in an empty entry */
} Bounds;

struct ProofBucket {
    alignas(CACHE_LINE) uint64_t keys[WAYS];
    Bounds bounds[WAYS];
};

/* Where memory is short, the table has no buckets. */
static ProofTable table_of(size_t count, size_t most)
{
    ProofTable table = {.count = count, .most = most};
    table.buckets = allocate_table(count * sizeof(ProofBucket), &table.memory);
    return table;
}

ProofTable proof_table_new(int megabytes)
{
    ProofTable table = table_of(FIRST_COUNT, ((size_t)megabytes << 20) / sizeof(ProofBucket));
    if (!table.buckets)
        out_of_memory();
    return table;
}

void proof_table_free(ProofTable *table)
{
    free(table->memory);
    *table = (ProofTable){0};
}

static ProofBucket *bucket_of(const ProofTable *table, uint64_t key)
{
    return &table->buckets[key & (table->count - 1)];
}

void proof_table_prefetch(const ProofTable *table, uint64_t key)
{
    __builtin_prefetch(bucket_of(table, key));
}

WinBounds proof_table_find(const ProofTable *table, uint64_t key)
{
    const ProofBucket *bucket = bucket_of(table, key);
    for (int way = 0; way < WAYS; way++)
        if (bucket->keys[way] == key && bucket->bounds[way].effort > 0)
            return (WinBounds){bucket->bounds[way].at_least, bucket->bounds[way].at_most};
    return (WinBounds){0, NO_WIN_KNOWN};
}

/* The entry for `key`, made in place of the cheapest if there is none. */
static Bounds *claim(ProofTable *table, uint64_t key)
{
    ProofBucket *bucket = bucket_of(table, key);
    int cheapest = 0;
    for (int way = 0; way < WAYS; way++) {
        if (bucket->keys[way] == key && bucket->bounds[way].effort > 0)
            return &bucket->bounds[way];
        if (bucket->bounds[way].effort < bucket->bounds[cheapest].effort)
            cheapest = way;
    }
    table->filled += bucket->bounds[cheapest].effort == 0;
    bucket->keys[cheapest] = key;
    bucket->bounds[cheapest] = (Bounds){.at_most = NO_WIN_KNOWN, .effort = 1};
    return &bucket->bounds[cheapest];
}

static void double_size(ProofTable *table)
{
    ProofTable larger = table_of(2 * table->count, table->most);
    if (!larger.buckets) {
        table->most = table->count;
        return;
    }
    for (size_t i = 0; i < table->count; i++)
        for (int way = 0; way < WAYS; way++)
            if (table->buckets[i].bounds[way].effort > 0)
                *claim(&larger, table->buckets[i].keys[way]) = table->buckets[i].bounds[way];
    proof_table_free(table);
    *table = larger;
}

void proof_table_store(ProofTable *table, uint64_t key, int turns, Answer answer, uint64_t work)
{
    if (table->filled > table->count * WAYS / 2 && 2 * table->count <= table->most)
        double_size(table);
    Bounds *bounds = claim(table, key);
    if (answer == ANSWER_YES)
        bounds->at_most = (uint8_t)min_int(bounds->at_most, turns);
    else
        bounds->at_least = (uint8_t)max_int(bounds->at_least, turns + 1);
    bounds->effort = (uint8_t)max_int(bounds->effort, 1 + highest_bit(work | 1));
}
