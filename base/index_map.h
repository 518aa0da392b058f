/* index_map.h: a hash table from 64-bit keys to indices, for inner loops where stb_ds's maps cost too much and where a
 * table is emptied and filled again many times. `struct index_map map = {0}` is empty; it owns its slots. */
#ifndef LLKFUZZ_BASE_INDEX_MAP_H
#define LLKFUZZ_BASE_INDEX_MAP_H

#include <stddef.h>
#include <stdint.h>

#define INDEX_NONE UINT32_MAX

struct index_slot {
    uint64_t key;
    uint32_t value;
    uint32_t generation; /* the slot is in use if this is the map's */
};

struct index_map {
    struct index_slot *slots;
    size_t capacity, count;
    uint32_t generation;
};

/* The key's slot, or the free one where it would go. The map must have slots. */
static inline struct index_slot *index_map_slot(const struct index_map *map, uint64_t key)
{
    for (size_t at = (size_t)((key ^ key >> 29) * 0x9E3779B97F4A7C15U >> 32);; at++) {
        struct index_slot *slot = &map->slots[at & (map->capacity - 1)];
        if (slot->generation != map->generation || slot->key == key) {
            return slot;
        }
    }
}

/* INDEX_NONE if the key is absent. */
static inline uint32_t index_map_get(const struct index_map *map, uint64_t key)
{
    if (map->count == 0) {
        return INDEX_NONE;
    }
    const struct index_slot *slot = index_map_slot(map, key);
    return slot->generation == map->generation ? slot->value : INDEX_NONE;
}

void index_map_put(struct index_map *map, uint64_t key, uint32_t value);
/* Takes constant time. */
void index_map_clear(struct index_map *map);
void index_map_free(struct index_map *map);

#endif
