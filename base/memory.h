/* memory.h: allocation that cannot fail (the process aborts when memory runs out), growable arrays and maps from
 * stb_ds, and arenas. All that an arena hands out is zeroed, and lives until arena_free. An arena is not
 * thread-safe; `struct arena arena = {0}` is an empty one. */
#ifndef LLKFUZZ_BASE_MEMORY_H
#define LLKFUZZ_BASE_MEMORY_H

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include "base/error.h"

#ifndef typeof
#define typeof __typeof__ /* stb_ds's maps use the GNU spelling */
#endif
#include <stb/stb_ds.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Empties an stb_ds array, and keeps its memory. */
#define ARRAY_CLEAR(array) ((array) ? (void)(stbds_header(array)->length = 0) : (void)0)

/* Zeroed, and released with free(). */
void *memory_new(size_t count, size_t size_bytes) __attribute__((returns_nonnull));

/* For hot paths. GCC expands a memset of a known size with x86's `rep`, which takes longer to start than the C library
 * takes to finish. */
void memory_zero(void *memory, size_t size_bytes);
void memory_copy(void *to, const void *from, size_t size_bytes);
void memory_fill(void *memory, uint8_t byte, size_t size_bytes);
/* Has the process keep what it frees, up to some megabytes, rather than fault it in again for the next op. */
void memory_keep_freed(void);

struct arena {
    struct arena_block *newest;
};

void *arena_new(struct arena *arena, size_t count, size_t size_bytes) __attribute__((returns_nonnull));
void *arena_copy(struct arena *arena, const void *items, size_t count, size_t size_bytes);
/* NULL stays NULL. */
char *arena_string(struct arena *arena, const char *string);
char *arena_format(struct arena *arena, const char *format, ...) PRINTF_LIKE(2, 3) __attribute__((returns_nonnull));
void arena_free(struct arena *arena);

#endif
