#include "harness/ops/compute_job.h"

#include <assert.h>

#include "base/memory.h"

struct compute_job {
    struct system *system;
    struct tile *tile;
    struct l1_write *packed; /* stb_ds array */
    struct dest_use dest_use;
};

struct compute_job *compute_job_new(enum chip chip)
{
    struct compute_job *job = memory_new(1, sizeof *job);
    struct core_place *places = NULL;
    system_add_compute_cores(&places, chip, 0);
    const struct chip_facts facts = {chip, .l1_end = tensix_chip(chip)->l1_bytes};
    job->system = system_new(&(struct system_topology){facts, places, (uint32_t)arrlenu(places)});
    job->system->storage.blank_flags = UNKNOWN_UNWRITTEN;
    job->tile = job->system->tiles;
    arrfree(places);
    return job;
}

void compute_job_free(struct compute_job *job)
{
    if (job != NULL) {
        system_free(job->system);
        arrfree(job->packed);
        free(job);
    }
}

static void note_packed(void *context, struct noc_span span)
{
    struct compute_job *job = context;
    struct l1_write *last = arrlenu(job->packed) > 0 ? &arrlast(job->packed) : NULL;
    if (last != NULL && last->address + last->size_bytes == span.address) {
        last->size_bytes += span.size;
    } else {
        arrput(job->packed, ((struct l1_write){span.address, span.size}));
    }
}

static struct noc_span part_in_l1(const struct compute_job *job, uint32_t address, uint32_t size_bytes)
{
    const uint32_t end = job->system->shared.facts.l1_end;
    return (struct noc_span){0, address, address >= end ? 0 : size_bytes < end - address ? size_bytes : end - address};
}

void compute_run(struct compute_job *job, const struct compute_launch *launch, struct outcome *outcome)
{
    struct system *system = job->system;
    struct system_policy policy = launch->schedule != NULL ? *launch->schedule : (struct system_policy){0};
    policy.steps_over_traps = launch->step_over_traps;
    policy.skips_values = launch->data == NULL;
    if (launch->follows_last_run) {
        tile_clear_outcome(job->tile);
    } else {
        system_reset(system);
    }
    system_attach(system, &policy, &(struct system_observer){job, .packer_writes = note_packed});
    tile_observe(job->tile, launch->observer);
    for (size_t i = 0; launch->data != NULL && i < launch->data->count; i++) {
        const struct l1_input *input = &launch->data->inputs[i];
        system_write(system, part_in_l1(job, input->address, input->size_bytes), input->bytes);
    }
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        struct core *trisc = job->tile->by_kind[CORE_TRISC0 + thread];
        assert(trisc != NULL || launch->threads[thread].code == NULL);
        if (trisc != NULL) {
            system_load(trisc, &launch->threads[thread], launch->steps_max);
        }
    }
    if (launch->data != NULL) {
        ARRAY_CLEAR(job->packed);
    }
    system_run(system, SYSTEM_NO_BUDGET);
    tile_outcome(job->tile, outcome);
    if (launch->data != NULL) {
        job->dest_use = tile_take_dest_use(job->tile);
    }
}

void compute_read_l1(const struct compute_job *job, uint32_t address, uint32_t size_bytes, uint8_t *bytes,
                     uint8_t *unknown_flags)
{
    const struct noc_span inside = part_in_l1(job, address, size_bytes);
    storage_read_flagged(&job->system->storage, inside, bytes, unknown_flags);
    memset(bytes + inside.size, 0, size_bytes - inside.size);
    memset(unknown_flags + inside.size, UNKNOWN_UNWRITTEN, size_bytes - inside.size);
}

const struct l1_write *compute_packed(const struct compute_job *job, size_t *count)
{
    *count = arrlenu(job->packed);
    return job->packed;
}

struct dest_use compute_dest_use(const struct compute_job *job)
{
    return job->dest_use;
}

const struct core *compute_core(const struct compute_job *job, enum thread thread)
{
    return job->tile->by_kind[CORE_TRISC0 + thread];
}
