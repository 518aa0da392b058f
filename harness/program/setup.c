#include "harness/program/setup.h"

#include "base/unknown_flags.h"

void noc_setup_add_core(struct noc_setup *setup, struct setup_core core, enum processor processor)
{
    core.kind = processor_computes(processor)    ? CORE_TRISC0 + processor_thread(processor)
                : processor_hart(processor) != 0 ? CORE_DM0 + processor_hart(processor)
                : processor == PROCESSOR_BRISC   ? CORE_BRISC
                                                 : CORE_NCRISC;
    arrput(setup->cores, core);
    for (enum thread thread = 0; processor == PROCESSOR_PACK && thread <= THREAD_PACK; thread++) {
        struct setup_core queue = setup->cores[arrlenu(setup->cores) - SETUP_THREADS];
        queue.kind = CORE_QUEUE0 + thread;
        arrput(setup->cores, queue);
    }
}

void noc_setup_fill(const struct noc_setup *setup, struct storage *storage)
{
    storage->patterned = setup->patterned;
    for (size_t i = 0; i < arrlenu(setup->unwritten); i++) {
        storage_change_flags(storage, setup->unwritten[i], UINT8_MAX, UNKNOWN_UNWRITTEN);
    }
    for (size_t i = 0; i < arrlenu(setup->writes); i++) {
        storage_write(storage, setup->writes[i].span, setup->writes[i].bytes);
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
