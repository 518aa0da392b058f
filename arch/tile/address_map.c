/* A core's bus: each access goes to the device that its address map names. */
#include <assert.h>

#include "arch/tile/bus.h"

const struct tile_layout *tile_layout(enum chip chip)
{
    static const struct tile_layout *const layouts[CHIP_COUNT] = {&wormhole_tile, &blackhole_tile, &quasar_tile};
    return layouts[chip];
}

static enum bus_reply load_unmapped(struct core *core, uint32_t at, uint32_t size_bytes, uint32_t *value)
{
    (void)at, (void)size_bytes;
    *value = 0;
    return bus_unmapped(core, core->access.word, false);
}

static enum bus_reply store_unmapped(struct core *core, uint32_t at, uint32_t size_bytes, uint64_t value)
{
    (void)at, (void)size_bytes, (void)value;
    return bus_unmapped(core, core->access.word, true);
}

const struct device unmapped_device = {load_unmapped, store_unmapped}, unknown_device = {0};

ALWAYS_INLINE const struct region *region_at(const struct core *core, uint32_t address)
{
    const struct region *region = core->map->regions;
    while (address - region->start > region->size_bytes - 1) {
        region++;
    }
    return region;
}

/* The trace orders only the compute threads inside a coprocessor, so a search cannot follow another core into one. */
ALWAYS_INLINE struct mapping map_into(const struct core *core, const struct region *region, uint32_t address)
{
    const bool is_shut = !core_computes(core) && region->device->in_coprocessor &&
                         (!core->tile->has_coprocessor || core_is_traced(core));
    return (struct mapping){is_shut ? &unknown_device : region->device, address - region->start + region->base};
}

struct mapping address_map_find(const struct core *core, uint32_t address)
{
    return map_into(core, region_at(core, address), address);
}

bool address_map_peek(struct core *core, uint32_t address, uint32_t *value)
{
    const struct mapping to = address_map_find(core, address);
    return to.device->peek != NULL && to.device->peek(core, to.at, value);
}

uint32_t address_map_place(const struct core *core, uint32_t address)
{
    const struct mapping to = address_map_find(core, address);
    return to.device->place != NULL ? to.device->place(core, to.at) : INDEX_NONE;
}

ALWAYS_INLINE struct mapping begin_access(struct core *core, uint32_t pc, uint32_t address)
{
    const struct region *region = region_at(core, address);
    core_act(core, pc, address);
    core->through_cache = region->cached;
    return map_into(core, region, address);
}

ALWAYS_INLINE void note_load(struct core *core, const struct device *device)
{
    if (!device->is_own && core_is_trisc(core)) {
        core->tile->tensix.outcome.threads[core->thread->id].heard_others = true;
    }
}

static enum bus_reply load(void *context, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t *value)
{
    struct core *core = context;
    const struct mapping to = begin_access(core, pc, address);
    note_load(core, to.device);
    return to.device->load ? to.device->load(core, to.at, size_bytes, value) : bus_unknown_register(core, false);
}

NEVER_INLINE enum bus_reply store_any(struct core *core, uint32_t pc, uint32_t address, uint32_t size_bytes,
                                      uint64_t value)
{
    const struct mapping to = begin_access(core, pc, address);
    return to.device->store ? to.device->store(core, to.at, size_bytes, value) : bus_unknown_register(core, true);
}

static enum bus_reply store(void *core, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t value)
{
    return store_any(core, pc, address, size_bytes, value);
}

/* Most of a TRISC's stores are pushes, whose region is the first. */
static enum bus_reply store_or_push(void *context, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t value)
{
    struct core *core = context;
    return address == core->map->regions->start && size_bytes == 4 ? trisc_push(core, pc, value)
                                                                   : store_any(core, pc, address, size_bytes, value);
}

static enum bus_reply load_double(void *context, uint32_t pc, uint32_t address, uint64_t *value)
{
    struct core *core = context;
    const struct mapping to = begin_access(core, pc, address);
    return to.device->load_double ? to.device->load_double(core, to.at, value) : bus_unknown_register(core, false);
}

static enum bus_reply store_double(void *core, uint32_t pc, uint32_t address, uint64_t value)
{
    return store_any(core, pc, address, sizeof value, value);
}

/* Only Quasar's data-movement cores are known to have reservations, and their cache is what carries out atomics. */
static enum bus_reply atomic(void *context, uint32_t pc, uint32_t address, enum bus_atomic operation, uint32_t operand,
                             uint32_t *result)
{
    struct core *core = context;
    const struct mapping to = begin_access(core, pc, address);
    if (to.device == &unmapped_device) {
        return bus_unmapped(core, address, true);
    }
    if (core->dm_core != NULL && !core->through_cache) {
        return bus_gap(core, "an atomic instruction outside the cached view of L1", address);
    }
    if (to.device != &l1_device || (core->dm_core == NULL && operation >= ATOMIC_LOAD_RESERVED)) {
        return bus_gap(core, "an atomic other than a read-modify-write of L1", address);
    }
    note_load(core, to.device);
    return l1_atomic(core, to.at, operation, operand, result);
}

void address_map_connect(struct core *core)
{
    const struct tile_layout *layout = core->tile->layout;
    const struct address_map *map = core_is_trisc(core)                              ? layout->trisc
                                    : core_is_queue(core) || core->kind == CORE_HOST ? layout->registers
                                    : core->kind == CORE_BRISC                       ? layout->brisc
                                    : core->kind == CORE_NCRISC                      ? layout->ncrisc
                                                                                     : layout->dm_core;
    assert(map != NULL);
    core->map = map;
    core->bus = (struct bus){core,
                             load,
                             map->regions->device == &push_device ? store_or_push : store,
                             map->has_atomics ? atomic : NULL,
                             map->csr,
                             .fence = map->fence,
                             .load_double = load_double,
                             .store_double = store_double};
    if (map->has_ttinsn) {
        core->bus.push = core_is_trisc(core) ? trisc_push : brisc_push;
    }
}

enum bus_reply bus_loaded(struct core *core, uint32_t *value)
{
    if (bus_spins(core, *value)) {
        return bus_block(core, POLLED_WORD);
    }
    *value >>= core->access.word % 4 * 8;
    return bus_done(core);
}

enum bus_reply bus_load_peeked(struct core *core, uint32_t at, uint32_t size_bytes, uint32_t *value)
{
    (void)at, (void)size_bytes;
    return address_map_peek(core, core->access.word & ~3U, value) ? bus_loaded(core, value)
                                                                  : bus_unknown_register(core, false);
}

enum bus_reply bus_loaded_outside(struct core *core, uint32_t *value)
{
    if (!core_stops_at_signals(core)) {
        return bus_loaded(core, value);
    }
    poll_watch_reset(&core->watch);
    *value >>= core->access.word % 4 * 8;
    return BUS_DONE;
}

bool core_would_spin(struct core *core)
{
    for (const struct poll_load *load = core->watch.loads; load < core->watch.loads + core->watch.load_count; load++) {
        const uint32_t csr = (load->address - CSR_ADDRESSES) / 4;
        uint32_t value = 0;
        if (!(csr < CSR_COUNT ? trisc_peek_csr(core, csr, &value) : address_map_peek(core, load->address, &value)) ||
            value != load->value) {
            return false;
        }
    }
    return true;
}
