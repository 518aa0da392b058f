#include "base/memory.h"

#include <malloc.h>
#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { BLOCK_BYTES = 16384 };

struct arena_block {
    struct arena_block *older;
    size_t size_bytes, used_bytes;
    alignas(max_align_t) unsigned char bytes[];
};

void memory_copy(void *to, const void *from, size_t size_bytes)
{
    memcpy(to, from, size_bytes);
}

void memory_fill(void *memory, uint8_t byte, size_t size_bytes)
{
    memset(memory, byte, size_bytes);
}

void memory_zero(void *memory, size_t size_bytes)
{
    memset(memory, 0, size_bytes);
}

void memory_keep_freed(void)
{
    enum { MAPPED_FROM_BYTES = 2 << 20, KEPT_BYTES = 32 << 20 };
    mallopt(M_MMAP_THRESHOLD, MAPPED_FROM_BYTES);
    mallopt(M_TRIM_THRESHOLD, KEPT_BYTES);
}

void *memory_new(size_t count, size_t size_bytes)
{
    void *memory = calloc(count ? count : 1, size_bytes ? size_bytes : 1);
    if (!memory) {
        abort();
    }
    return memory;
}

void *arena_new(struct arena *arena, size_t count, size_t size_bytes)
{
    size_t wanted = (count * size_bytes + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    struct arena_block *block = arena->newest;
    if (!block || block->size_bytes - block->used_bytes < wanted) {
        size_t capacity = wanted > BLOCK_BYTES ? wanted : BLOCK_BYTES;
        block = memory_new(1, sizeof *block + capacity);
        block->older = arena->newest;
        block->size_bytes = capacity;
        arena->newest = block;
    }
    block->used_bytes += wanted;
    return block->bytes + block->used_bytes - wanted;
}

void *arena_copy(struct arena *arena, const void *items, size_t count, size_t size_bytes)
{
    void *copy = arena_new(arena, count, size_bytes);
    return count ? memcpy(copy, items, count * size_bytes) : copy;
}

char *arena_string(struct arena *arena, const char *string)
{
    return string ? arena_copy(arena, string, strlen(string) + 1, 1) : NULL;
}

char *arena_format(struct arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *string = arena_new(arena, size, 1);
    va_start(arguments, format);
    vsnprintf(string, size, format, arguments);
    va_end(arguments);
    return string;
}

void arena_free(struct arena *arena)
{
    while (arena->newest) {
        struct arena_block *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}
