/* field_map.h: the names that a tree gives to the bits of a chip's config words. Plain data; the names belong to
 * whoever read the map. */
#ifndef LLKFUZZ_BASE_FIELD_MAP_H
#define LLKFUZZ_BASE_FIELD_MAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct field_name {
    const char *name;
    uint32_t word, mask; /* a field of several words is named at its first, with a full mask */
    bool per_thread;     /* in each thread's own file, which SETC16 writes */
};

struct field_map {
    const struct field_name *names;
    size_t count;
};

#endif
