/* Allocation. For small things, failure leaves nothing better to do than say so and exit. */
#pragma once

#include <stddef.h>

/* Zeroed room for `count` items. */
void *allocate(size_t count, size_t size) __attribute__((returns_nonnull));
void *reallocate(void *items, size_t count, size_t size) __attribute__((returns_nonnull));

/* Room for one more in a list of `count` items that only this function has sized. */
void *grow(void *items, int count, size_t size) __attribute__((returns_nonnull));

char *copy_string(const char *string) __attribute__((returns_nonnull));
char *copy_part(const char *start, size_t length) __attribute__((returns_nonnull));

_Noreturn void out_of_memory(void);

enum { CACHE_LINE = 64 };

/* Zeroed room for a hash table, in huge pages where the system has them, or NULL if memory is
 * short. It starts on a cache line within `*block`, which the caller frees. */
void *allocate_table(size_t bytes, void **block);

/* Makes the system hand over every page now, which it otherwise does as each is first written. */
void touch_pages(void *memory, size_t bytes);
