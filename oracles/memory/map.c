#include "oracles/memory/map.h"

#include "base/memory.h"

/* An access that starts this near the end of an extent, and in no other, counts as an overrun of it. */
enum { NEAR_BYTES = 64, ALIGNMENT_MAX = 64 };

void memory_map_add(struct memory_map *map, uint32_t memory, struct extent extent)
{
    struct extent *last = arrlenu(map->extents[memory]) > 0 ? &arrlast(map->extents[memory]) : NULL;
    if (last != NULL && last->region == extent.region && last->address + last->size == extent.address) {
        last->size += extent.size;
    } else if (extent.size > 0) {
        arrput(map->extents[memory], extent);
    }
}

void memory_map_free(struct memory_map *map)
{
    for (size_t memory = 0; memory < MAP_MEMORIES; memory++) {
        arrfree(map->extents[memory]);
    }
    for (size_t worker = 0; worker < NOC_WORKERS_MAX; worker++) {
        arrfree(map->cbs[worker]);
    }
    arrfree(map->firmware);
    arrfree(map->cores);
}

/* How many of the span's first bytes lie in the range. */
static uint32_t bytes_within(struct noc_span span, uint32_t address, uint32_t size)
{
    const uint32_t offset = span.address - address;
    return offset >= size ? 0 : size - offset < span.size ? size - offset : span.size;
}

/* The lowest extent that begins inside the span, after its first byte; or NULL. */
static const struct extent *find_next(const struct extent *extents, struct noc_span span)
{
    const struct extent *next = NULL;
    for (const struct extent *extent = extents; extent < extents + arrlen(extents); extent++) {
        if (extent->address - span.address - 1 < span.size - 1 && extent->kind != EXTENT_UNCHECKED &&
            (next == NULL || extent->address < next->address)) {
            next = extent;
        }
    }
    return next;
}

static struct noc_span part_in(struct noc_span span, const struct extent *next)
{
    const uint32_t left = span.address + span.size - next->address;
    return (struct noc_span){span.memory, next->address, left < next->size ? left : next->size};
}

/* For an access whose first byte is nobody's. */
static struct map_place find_outside(const struct extent *extents, struct noc_span span)
{
    const struct extent *next = find_next(extents, span);
    struct map_place place = {NULL, span};
    for (const struct extent *extent = extents; extent < extents + arrlen(extents); extent++) {
        if (extent->kind == EXTENT_UNCHECKED) {
            if (bytes_within(span, extent->address, extent->size) == span.size) {
                return (struct map_place){extent};
            }
        } else if (span.address - (extent->address + extent->size) < NEAR_BYTES &&
                   (place.extent == NULL || extent->address > place.extent->address)) {
            place.extent = extent;
        }
    }
    if (next != NULL && (place.extent == NULL || next->address - span.address < ALIGNMENT_MAX)) {
        place =
            (struct map_place){NULL, {span.memory, span.address, next->address - span.address}, part_in(span, next)};
    }
    return place;
}

/* For an access whose first `owned` bytes lie in `first`, which is NULL for arguments. A kernel that rounds an address
 * down may begin in one tensor for the sake of the next. */
static struct map_place find_overrun(const struct extent *extents, struct noc_span span, const struct extent *first,
                                     uint32_t owned)
{
    const struct extent *next = find_next(extents, span);
    struct map_place place = {
        first, {span.memory, span.address + owned, span.size - owned}, {span.memory, span.address, owned}};
    if (first != NULL && first->kind >= EXTENT_INPUT && next != NULL && next->kind == EXTENT_INPUT &&
        span.address % ALIGNMENT_MAX == 0 && next->address - span.address < ALIGNMENT_MAX) {
        const struct noc_span part = part_in(span, next);
        place.meant = first->kind == EXTENT_OUTPUT
                          ? part
                          : (struct noc_span){span.memory, span.address, part.address + part.size - span.address};
    }
    return place;
}

struct map_place memory_map_find(const struct memory_map *map, uint32_t core, struct noc_span span, bool writes)
{
    const bool is_firmwares = span.memory < NOC_FIRST_DRAM && span.address < map->l1_start;
    const struct extent *extents = is_firmwares ? map->firmware : map->extents[span.memory], *best = NULL;
    uint32_t owned = 0;
    for (const struct extent *extent = extents; extent < extents + arrlen(extents) && owned < span.size; extent++) {
        const uint32_t within = bytes_within(span, extent->address, extent->size);
        if (within > owned && extent->kind != EXTENT_UNCHECKED && !(writes && extent->kind == EXTENT_READ_ONLY)) {
            owned = within;
            best = extent;
        }
    }
    for (const struct noc_span *args = map->cores[core].args; owned == 0 && args < map->cores[core].args + 2; args++) {
        owned = args->memory == span.memory ? bytes_within(span, args->address, args->size) : 0;
    }
    if (owned == 0) {
        return is_firmwares ? (struct map_place){NULL, span} : find_outside(extents, span);
    }
    return owned == span.size ? (struct map_place){best} : find_overrun(extents, span, best, owned);
}

bool memory_map_meets_cb(const struct memory_map *map, struct noc_span span)
{
    const struct extent *extents = map->extents[span.memory];
    for (const struct extent *extent = extents; extent < extents + arrlen(extents); extent++) {
        if (extent->kind == EXTENT_CB &&
            noc_spans_overlap(span, (struct noc_span){span.memory, extent->address, extent->size})) {
            return true;
        }
    }
    return false;
}
