#include "harness/program/setup.h"

#include "base/unknown_flags.h"

void noc_setup_join_threads(struct noc_setup *setup)
{
    const size_t first = arrlenu(setup->cores) - NOC_THREADS;
    for (size_t thread = 0; thread < NOC_THREADS; thread++) {
        const struct setup_core queue = setup->cores[first + thread];
        arrput(setup->cores, queue);
    }
    setup->cores[first].starts_compute = true;
}

void noc_setup_fill(const struct noc_setup *setup, struct noc_storage *storage)
{
    storage->patterned = setup->patterned;
    for (size_t i = 0; i < arrlenu(setup->unwritten); i++) {
        noc_storage_change_flags(storage, setup->unwritten[i], UINT8_MAX, UNKNOWN_UNWRITTEN);
    }
    for (size_t i = 0; i < arrlenu(setup->writes); i++) {
        noc_storage_write(storage, setup->writes[i].span, setup->writes[i].bytes);
    }
}

void noc_setup_free(struct noc_setup *setup)
{
    memory_map_free(&setup->map);
    arrfree(setup->unwritten);
    arrfree(setup->patterned);
    arrfree(setup->deliveries);
    arrfree(setup->cores);
    arrfree(setup->writes);
    arrfree(setup->signals);
    arrfree(setup->regions);
    arena_free(&setup->arena);
}

static bool has_guard(const struct noc_setup *setup, const struct setup_region *region)
{
    return !setup->unguarded && (region->kind == REGION_BUFFER || region->kind == REGION_CB);
}

/* Where the span starts in its L1 or in its DRAM bank. */
static uint32_t offset_of(const struct noc_setup *setup, struct noc_span span)
{
    return span.memory < NOC_FIRST_DRAM ? span.address : span.address % noc_grid(setup->facts.chip)->dram_bank_bytes;
}

const struct setup_region *noc_setup_region(const struct noc_setup *setup, struct noc_span span)
{
    const uint32_t offset = offset_of(setup, span);
    for (size_t i = 0; i < arrlenu(setup->regions); i++) {
        const struct setup_region *region = &setup->regions[i];
        if (region->in_dram == (span.memory >= NOC_FIRST_DRAM) &&
            offset - region->address < region->size + (has_guard(setup, region) ? SETUP_GUARD_BYTES : 0)) {
            return region;
        }
    }
    return NULL;
}
