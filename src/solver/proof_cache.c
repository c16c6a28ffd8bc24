#include "solver/proof_cache.h"

#include <limits.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "base/bits.h"
#include "base/memory.h"

enum { WAYS = 5, FIRST_COUNT = 256, NO_WIN_KNOWN = UINT8_MAX };

/* Growing cannot be stopped halfway, so this allows for a slow machine. */
enum { BUCKETS_A_MILLISECOND = 2048 };

typedef struct {
    uint64_t key;
    int at_least; /* the turns that a win takes */
    int at_most;
    int effort; /* the logarithm of the work; 0 in an empty entry */
} Entry;

struct ProofBucket {
    alignas(CACHE_LINE) _Atomic uint64_t checks[WAYS];
    _Atomic uint32_t bounds[WAYS]; /* a byte each for the rest of an Entry */
};

static Entry read_entry(const ProofBucket *bucket, int way)
{
    uint32_t bounds = atomic_load_explicit(&bucket->bounds[way], memory_order_relaxed);
    uint64_t check = atomic_load_explicit(&bucket->checks[way], memory_order_relaxed);
    return (Entry){check ^ bounds, (uint8_t)bounds, (uint8_t)(bounds >> 8),
                   (uint8_t)(bounds >> 16)};
}

static void write_entry(ProofBucket *bucket, int way, Entry entry)
{
    uint32_t bounds = (uint32_t)(entry.at_least | entry.at_most << 8 | entry.effort << 16);
    atomic_store_explicit(&bucket->bounds[way], bounds, memory_order_relaxed);
    atomic_store_explicit(&bucket->checks[way], entry.key ^ bounds, memory_order_relaxed);
}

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
    for (int way = 0; way < WAYS; way++) {
        Entry entry = read_entry(bucket, way);
        if (entry.key == key && entry.effort > 0)
            return (WinBounds){entry.at_least, entry.at_most};
    }
    return (WinBounds){0, NO_WIN_KNOWN};
}

/* Adds to what is known of the same key, or else takes the place of the cheapest entry. */
static void merge(ProofTable *table, Entry added)
{
    ProofBucket *bucket = bucket_of(table, added.key);
    int cheapest = 0;
    int least_effort = INT_MAX;
    for (int way = 0; way < WAYS; way++) {
        Entry old = read_entry(bucket, way);
        if (old.key == added.key && old.effort > 0) {
            write_entry(bucket, way,
                        (Entry){added.key, max_int(old.at_least, added.at_least),
                                min_int(old.at_most, added.at_most),
                                max_int(old.effort, added.effort)});
            return;
        }
        if (old.effort < least_effort) {
            least_effort = old.effort;
            cheapest = way;
        }
    }
    table->filled += least_effort == 0;
    write_entry(bucket, cheapest, added);
}

bool proof_table_should_grow(const ProofTable *table, Milliseconds time)
{
    return table->filled > table->count * WAYS / 2 && 2 * table->count <= table->most &&
           (Milliseconds)(table->count / BUCKETS_A_MILLISECOND) <= time;
}

void proof_table_grow(ProofTable *table)
{
    ProofTable larger = table_of(2 * table->count, table->most);
    if (!larger.buckets) {
        table->most = table->count;
        return;
    }
    for (size_t i = 0; i < table->count; i++)
        for (int way = 0; way < WAYS; way++) {
            Entry entry = read_entry(&table->buckets[i], way);
            if (entry.effort > 0)
                merge(&larger, entry);
        }
    proof_table_free(table);
    *table = larger;
}

void proof_table_store(ProofTable *table, uint64_t key, int turns, Answer answer, uint64_t work)
{
    merge(table, (Entry){.key = key,
                         .at_least = answer == ANSWER_YES ? 0 : turns + 1,
                         .at_most = answer == ANSWER_YES ? turns : NO_WIN_KNOWN,
                         .effort = 1 + highest_bit(work | 1)});
}
