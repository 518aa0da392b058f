#include "arch/system.h"

#include <assert.h>

#include "arch/quasar/dm_core.h"
#include "arch/tile/address_map.h"
#include "base/memory.h"

void system_add_compute_cores(struct core_place **places, enum chip chip, uint32_t worker)
{
    const uint32_t count = tile_layout(chip)->trisc_count;
    for (uint32_t thread = 0; thread < count; thread++) {
        arrput(*places, ((struct core_place){worker, CORE_TRISC0 + thread}));
    }
    for (uint32_t thread = 0; thread < count; thread++) {
        arrput(*places, ((struct core_place){worker, CORE_QUEUE0 + thread}));
    }
}

void system_add_worker(struct core_place **places, enum chip chip, uint32_t worker)
{
    const bool has_dm_cores = tile_layout(chip)->dm_core != NULL;
    for (enum core_kind kind = CORE_BRISC; kind < CORE_KIND_COUNT; kind++) {
        if (has_dm_cores ? kind >= CORE_DM0 + NOC_FIRST_DM_CORE : kind < CORE_DM0) {
            arrput(*places, ((struct core_place){worker, kind}));
        }
    }
    system_add_compute_cores(places, chip, worker);
}

static void forget_code(void *context, struct noc_span span)
{
    hart_code_forget(system_tile(context, span.memory)->l1_code, span.address, span.size);
}

/* The harts are one block, whose first is the spare, so that the RAM that no program touches costs nothing. */
static void add_cores(struct system *system, const struct system_topology *topology)
{
    const struct core_place *places = topology->cores;
    uint32_t hart_count = 1;
    system->core_count = topology->core_count;
    system->cores = memory_new(system->core_count + 1, sizeof *system->cores);
    for (uint32_t i = 0; i < system->core_count; i++) {
        struct core *core = &system->cores[i];
        core->index = i;
        core->kind = places[i].kind;
        core->dm_core = core->kind >= CORE_DM0 ? dm_core_new(core->kind - CORE_DM0) : NULL;
        hart_count += !core_is_queue(core);
        system->tile_count += i == 0 || places[i].worker != places[i - 1].worker;
        system->memory_count = places[i].worker < system->memory_count ? system->memory_count : places[i].worker + 1;
    }
    struct hart *hart = system->shared.spare = memory_new(hart_count, sizeof *hart);
    for (struct core *core = system->cores; core < system->cores + system->core_count; core++) {
        core->hart = core_is_queue(core) ? NULL : ++hart;
    }
}

static void add_tiles(struct system *system, const struct core_place *places)
{
    struct tile *tile = system->tiles = memory_new(system->tile_count + 1, sizeof *tile);
    system->tiles_by_memory = memory_new(system->memory_count + 1, sizeof(struct tile *));
    for (uint32_t first = 0, end = 0; first < system->core_count; first = end, tile++) {
        const uint32_t worker = places[first].worker;
        while (end < system->core_count && places[end].worker == worker) {
            end++;
        }
        assert(!noc_is_dram(worker) && system->tiles_by_memory[worker] == NULL);
        system->tiles_by_memory[worker] = tile;
        tile_init(tile, &system->shared, worker, &system->cores[first], end - first);
    }
}

struct system *system_new(const struct system_topology *topology)
{
    struct system *system = memory_new(1, sizeof *system);
    struct tile_shared *shared = &system->shared;
    system->storage = (struct storage){.code_written = forget_code, .context = system};
    system->network = (struct noc_network){noc_grid(topology->facts.chip), topology->strict, &system->storage,
                                           &shared->policy, &shared->observer};
    *shared = (struct tile_shared){topology->facts, .storage = &system->storage, .network = &system->network};
    add_cores(system, topology);
    add_tiles(system, topology->cores);
    system_reset(system);
    return system;
}

void system_free(struct system *system)
{
    if (system == NULL) {
        return;
    }
    for (uint32_t i = 0; i < system->core_count; i++) {
        dm_core_free(system->cores[i].dm_core);
        core_release(&system->cores[i]);
    }
    for (uint32_t i = 0; i < system->tile_count; i++) {
        tile_release(&system->tiles[i]);
    }
    noc_network_free(&system->network);
    storage_free(&system->storage);
    arrfree(system->shared.run_queue);
    free(system->shared.spare);
    free(system->tiles_by_memory);
    free(system->tiles);
    free(system->cores);
    free(system);
}

void system_attach(struct system *system, const struct system_policy *policy, const struct system_observer *observer)
{
    struct tile_shared *shared = &system->shared;
    shared->policy = policy != NULL ? *policy : (struct system_policy){0};
    shared->observer = observer != NULL ? *observer : (struct system_observer){0};
    assert(shared->policy.is_signal == NULL || shared->observer.event != NULL);
    system->is_prepared = false;
}

void system_reset(struct system *system)
{
    storage_reset(&system->storage);
    if (system->network.time != 0) {
        noc_network_reset(&system->network);
    }
    ARRAY_CLEAR(system->shared.run_queue);
    system->steps = system->shared.computed_bytes = 0;
    system->relaxation = IN_STEP;
    system->is_prepared = false;
    for (uint32_t i = 0; i < system->tile_count; i++) {
        tile_reset(&system->tiles[i]);
    }
    for (uint32_t i = 0; i < system->core_count; i++) {
        if (system->cores[i].dm_core != NULL) {
            dm_core_reset(system->cores[i].dm_core);
        }
    }
}

static bool is_memory(const struct system *system, struct noc_span span)
{
    const struct noc_grid *grid = system->network.grid;
    const uint32_t on_chip = noc_on_chip(span.memory);
    const uint64_t end = (uint64_t)span.address + span.size;
    if (noc_is_dram(span.memory)) {
        return on_chip - NOC_FIRST_DRAM < grid->dram_channel_count &&
               end <= (uint64_t)grid->dram_bank_bytes * grid->dram_bank_count / grid->dram_channel_count;
    }
    return on_chip < grid->workers.x * grid->workers.y && end <= tensix_chip(grid->chip)->l1_bytes;
}

/* NULL unless the span is one word of a tile. */
static struct tile *tile_of_register(const struct system *system, struct noc_span span)
{
    return span.size == 4 && span.address % 4 == 0 ? system_tile(system, span.memory) : NULL;
}

bool system_read(struct system *system, struct noc_span span, void *bytes)
{
    if (is_memory(system, span)) {
        storage_read(&system->storage, span, bytes);
        return true;
    }
    struct tile *tile = tile_of_register(system, span);
    uint32_t value;
    if (tile == NULL || !tile_read_register(tile, span.address, &value)) {
        return false;
    }
    memcpy(bytes, &value, sizeof value);
    return true;
}

bool system_write(struct system *system, struct noc_span span, const void *bytes)
{
    system->relaxation = IN_STEP;
    if (is_memory(system, span)) {
        storage_write(&system->storage, span, bytes);
        return true;
    }
    struct tile *tile = tile_of_register(system, span);
    if (tile == NULL) {
        return false;
    }
    uint32_t value;
    memcpy(&value, bytes, sizeof value);
    return tile_write_register(tile, span.address, value);
}

void system_load(struct core *core, const struct core_program *program, uint32_t steps_max)
{
    assert(!core_is_queue(core));
    core_start(core, program->code, steps_max);
    if (program->code != NULL) {
        hart_reset(core->hart, program->code->image, program->variant, program->args, program->arg_count);
    }
}
