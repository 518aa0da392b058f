#include "arch/tensix/tile.h"

#include <string.h>

#include "arch/tensix/bus.h"
#include "arch/tensix/values.h"
#include "base/memory.h"

void tile_init(struct tile *tile, enum chip chip)
{
    tensix_init(&tile->tensix, chip);
    const struct tensix_chip *facts = tile->tensix.chip;
    tile->l1 = memory_new(facts->map.l1_bytes, 1);
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        struct core *core = &tile->cores[thread];
        core->tile = tile;
        core->thread = &tile->tensix.state.threads[thread];
        core->bus = (struct bus){
            core,     core_load, core_store, facts->has_atomics ? core_atomic : NULL, facts->has_csrs ? core_csr : NULL,
            core_push};
    }
}

void tile_release(struct tile *tile)
{
    free(tile->l1);
    free(tile->l1_unknown);
    values_free(tile->values);
    arrfree(tile->packed);
}

void tile_reset(struct tile *tile)
{
    tensix_reset(&tile->tensix);
    tile->clock = 0;
    memset(tile->outboxes, 0, sizeof tile->outboxes);
    for (size_t i = 0; i < COUNT_OF(tile->dirty_pages); i++) {
        for (uint64_t *pages = &tile->dirty_pages[i]; *pages != 0; *pages &= *pages - 1) {
            const size_t start = (64 * i + (size_t)__builtin_ctzll(*pages)) * L1_PAGE_BYTES;
            memset(tile->l1 + start, 0, L1_PAGE_BYTES);
            if (tile->l1_unknown != NULL) {
                memset(tile->l1_unknown + start, 0, L1_PAGE_BYTES);
            }
        }
    }
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        tile->cores[thread].control_csr = 0;
    }
}

void tile_check_balance(struct tile *tile)
{
    tensix_check_balance(&tile->tensix);
    for (enum thread sender = 0; sender < THREAD_COUNT; sender++) {
        if (tile->outboxes[sender].count > 0) {
            tensix_unbalanced(&tile->tensix, (struct culprit){sender, tile->outboxes[sender].letters[0].pc}, "T-MAP-4",
                              "a word is left in a mailbox");
        }
    }
}

void core_start(struct core *core, uint32_t steps_max)
{
    core->steps_left = steps_max;
    core->thread->steps_left = steps_max;
    core->thread->faulted = false;
    core->thread->cut = false;
    core->access.after_trap = false;
    core->polling = false;
    core->config_load_count = 0;
    poll_watch_reset(&core->watch);
}

void core_glimpse(const struct core *core, struct core_snapshot *snapshot)
{
    snapshot->pc = core->hart.pc;
    memcpy(snapshot->x, core->hart.x, sizeof snapshot->x);
    snapshot->ram = core->hart.ram;
    snapshot->config_load_count = 0;
}

void core_snapshot(const struct core *core, struct core_snapshot *snapshot)
{
    const uint32_t count = core->config_load_count < CONFIG_LOADS_KEPT ? core->config_load_count : CONFIG_LOADS_KEPT;
    *snapshot = (struct core_snapshot){0};
    core_glimpse(core, snapshot);
    for (uint32_t at = core->config_load_count - count; at != core->config_load_count; at++) {
        snapshot->config_loads[snapshot->config_load_count++] = core->config_loads[at % CONFIG_LOADS_KEPT];
    }
}
