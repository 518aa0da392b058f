#include "base/index_map.h"

#include "base/memory.h"

static void grow(struct index_map *map)
{
    const struct index_map old = *map;
    map->capacity = old.capacity ? 2 * old.capacity : 64;
    map->slots = memory_new(map->capacity, sizeof *map->slots);
    map->generation = 1;
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].generation == old.generation) {
            *index_map_slot(map, old.slots[i].key) = (struct index_slot){old.slots[i].key, old.slots[i].value, 1};
        }
    }
    free(old.slots);
}

void index_map_put(struct index_map *map, uint64_t key, uint32_t value)
{
    if (2 * map->count >= map->capacity) {
        grow(map);
    }
    struct index_slot *slot = index_map_slot(map, key);
    map->count += slot->generation != map->generation;
    *slot = (struct index_slot){key, value, map->generation};
}

void index_map_clear(struct index_map *map)
{
    map->count = 0;
    if (++map->generation == 0) {
        index_map_free(map);
    }
}

void index_map_free(struct index_map *map)
{
    free(map->slots);
    *map = (struct index_map){0};
}
