#include "harness/program/load.h"

#include <assert.h>
#include <string.h>

#include "oracles/noc/placement.h"

/* A core's config area: the arguments and common arguments of each of its three kernels (six on Quasar), then the
 * circular buffers, and then zeros. */
enum { ARGS_BYTES = 4 * PROGRAM_ARGS_MAX, CBS_OFFSET = 6 * ARGS_BYTES, CB_WORDS = 4, CBS_MAX = 64 };
static_assert(CBS_OFFSET + 4 * CB_WORDS * CBS_MAX <= PROGRAM_CONFIG_BYTES, "the config area is too small");
static_assert((int)SETUP_GUARD_BYTES <= (int)PROGRAM_GUARD_BYTES, "a guard would cover the next buffer");

static uint32_t cbs_address(const struct program *program)
{
    return program->config_base + (program->grid->has_dm_cores ? 2 * CBS_OFFSET : CBS_OFFSET);
}

static void write_words(struct noc_setup *setup, uint32_t memory, uint32_t address, const uint32_t *words, size_t count)
{
    if (count > 0) {
        arrput(setup->writes, ((struct setup_write){{memory, address, 4 * (uint32_t)count}, words}));
    }
}

static void write_contents(struct noc_setup *setup, const struct noc_grid *grid, const struct program_buffer *buffer)
{
    for (uint32_t worker = 0; worker < NOC_WORKERS_MAX; worker++) {
        if (core_set_has(&buffer->cores, worker)) {
            write_words(setup, worker, buffer->address, buffer->contents, buffer->content_count);
        }
    }
    const size_t page_words = buffer->page_stride / 4;
    for (uint32_t page = 0; page < buffer->pages && page * page_words < buffer->content_count; page++) {
        const struct noc_span span = placement_span(grid, &(struct program_place){PLACE_IN_PAGE, buffer, page}, 0);
        const size_t left = buffer->content_count - page * page_words;
        write_words(setup, span.memory, span.address, buffer->contents + page * page_words,
                    left < page_words ? left : page_words);
    }
    if (buffer->patterned && !buffer->in_dram) {
        arrput(setup->patterned, ((struct noc_span){0, buffer->address, buffer->size}));
    }
}

static void add_regions(struct noc_setup *setup, const struct program *program)
{
    arrput(setup->regions, ((struct setup_region){REGION_ARGUMENTS, "the arguments", false, program->config_base,
                                                  program_config_bytes(program->grid)}));
    for (uint32_t id = 0; id < program->semaphore_count; id++) {
        const char *name = arena_format(&setup->arena, "semaphore '%s'", program->semaphores[id].name);
        arrput(setup->regions,
               ((struct setup_region){REGION_SEMAPHORE, name, false, program->semaphore_base + NOC_L1_ALIGNMENT * id,
                                      NOC_L1_ALIGNMENT}));
    }
    for (const struct program_buffer *buffer = program->buffers; buffer < program->buffers + program->buffer_count;
         buffer++) {
        const char *name = arena_format(&setup->arena, "buffer '%s'", buffer->name);
        const bool is_dealt = buffer->in_dram && buffer->sharding.rank == 0;
        arrput(setup->regions, ((struct setup_region){REGION_BUFFER, name, buffer->in_dram, buffer->address,
                                                      buffer->size, .pages = is_dealt ? buffer->pages : 0,
                                                      .page_stride = buffer->page_stride, .declared = buffer}));
        write_contents(setup, program->grid, buffer);
    }
    for (const struct program_cb *cb = program->cbs; cb < program->cbs + program->cb_count; cb++) {
        const char *name = arena_format(&setup->arena, "%s buffer %u",
                                        program->grid->has_dm_cores ? "dataflow" : "circular", cb->index);
        const uint32_t size = (cb->pages * cb->page_size + NOC_L1_ALIGNMENT - 1) / NOC_L1_ALIGNMENT * NOC_L1_ALIGNMENT;
        arrput(setup->regions, ((struct setup_region){REGION_CB, name, false, cb->address, size}));
    }
}

static void set_signal(struct noc_setup *setup, uint32_t worker, uint32_t address, uint32_t value)
{
    arrput(setup->signals, ((struct noc_update){noc_word_at(worker, address), false, value}));
}

static void clear_counts(struct noc_setup *setup, const struct noc_grid *grid, uint32_t worker, uint32_t index)
{
    set_signal(setup, worker, NOC_STREAM(index) + grid->cb_pushed, 0);
    set_signal(setup, worker, NOC_STREAM(index) + grid->cb_popped, 0);
    for (uint32_t offset = TILES_CAPACITY; grid->has_dm_cores && offset <= TILES_POPPED; offset += 4) {
        set_signal(setup, worker, NOC_STREAM(index) + offset, 0);
    }
}

/* Returns the set of the worker's circular buffers. */
static uint64_t set_up_worker(struct noc_setup *setup, const struct program *program, uint32_t worker)
{
    for (uint32_t id = 0; id < program->semaphore_count; id++) {
        if (core_set_has(&program->semaphores[id].cores, worker)) {
            set_signal(setup, worker, program->semaphore_base + NOC_L1_ALIGNMENT * id, program->semaphores[id].initial);
        }
    }
    uint64_t indices = 0;
    for (const struct program_cb *cb = program->cbs; cb < program->cbs + program->cb_count; cb++) {
        if (core_set_has(&cb->cores, worker)) {
            const uint32_t words[CB_WORDS] = {cb->address, cb->pages * cb->page_size, cb->pages, cb->page_size};
            indices |= UINT64_C(1) << cb->index;
            write_words(setup, worker, cbs_address(program) + 4 * CB_WORDS * cb->index,
                        arena_copy(&setup->arena, words, CB_WORDS, sizeof *words), CB_WORDS);
            clear_counts(setup, program->grid, worker, cb->index);
        }
    }
    return indices;
}

static struct launch_args pass_args(struct noc_setup *setup, const struct program *program,
                                    const struct program_kernel *kernel, uint32_t worker, uint64_t cbs)
{
    const struct noc_xy logical = noc_worker_logical(program->grid, worker);
    const uint32_t slot = processor_computes(kernel->processor) ? PROCESSOR_UNPACK
                          : program->grid->has_dm_cores         ? kernel->processor - PROCESSOR_DM2
                                                                : kernel->processor;
    const uint32_t args = program->config_base + 2 * ARGS_BYTES * slot;
    write_words(setup, worker, args, kernel->args[worker].words, kernel->args[worker].count);
    write_words(setup, worker, args + ARGS_BYTES, kernel->common_args.words, kernel->common_args.count);
    return (struct launch_args){
        .logical_x = logical.x,
        .logical_y = logical.y,
        .leads = arrlenu(setup->cores) == 0 || arrlast(setup->cores).worker != worker,
        .args = args,
        .common_args = args + ARGS_BYTES,
        .semaphores = program->semaphore_base,
        .cbs = cbs_address(program),
        .cb_mask = {(uint32_t)cbs, (uint32_t)(cbs >> 32)},
        .arg_count = (uint32_t)kernel->args[worker].count,
        .common_arg_count = (uint32_t)kernel->common_args.count,
    };
}

static void note_named(struct noc_setup *setup, struct noc_span span)
{
    const struct setup_region *region = noc_setup_region(setup, span);
    if (region != NULL) {
        setup->regions[region - setup->regions].expects = true;
    }
}

/* Call it last: a source's bytes are those that the host leaves there. */
static void add_deliveries(struct noc_setup *setup, const struct program *program)
{
    struct storage before = {0};
    struct noc_span source = {0};
    uint8_t *source_bytes = NULL;
    noc_setup_fill(setup, &before);
    for (uint32_t entry = 0; entry < program->expected_count; entry++) {
        const struct program_expected *expected = &program->expected[entry];
        const struct noc_span to = placement_span(program->grid, &expected->to, expected->bytes);
        const struct noc_span from = placement_span(program->grid, &expected->from, expected->bytes);
        if (expected->words == NULL && memcmp(&from, &source, sizeof source) != 0) {
            source = from;
            source_bytes = arena_new(&setup->arena, source.size, 1);
            storage_read(&before, source, source_bytes);
            note_named(setup, source);
        }
        note_named(setup, to);
        arrput(setup->deliveries,
               ((struct noc_delivery){to, expected->words ? (const uint8_t *)expected->words : source_bytes, entry}));
    }
    noc_deliveries_sort(setup->deliveries, arrlenu(setup->deliveries));
    storage_free(&before);
    setup->checks_contents = true;
}

void noc_load(struct noc_setup *setup, const struct program *program, const struct chip_facts *facts,
              struct kernel_image *const *images, bool strict)
{
    const struct noc_grid *grid = program->grid;
    *setup = (struct noc_setup){*facts, strict, program->dynamic_noc, program->launches};
    add_regions(setup, program);
    for (uint32_t worker = 0; worker < grid->workers.x * grid->workers.y; worker++) {
        const uint64_t cbs = set_up_worker(setup, program, worker);
        /* Twice through the kernels, so that the data-movement cores come first. */
        for (size_t turn = 0; turn < 2 * program->kernel_count; turn++) {
            const uint32_t index = (uint32_t)(turn % program->kernel_count);
            const struct program_kernel *kernel = &program->kernels[index];
            if (!core_set_has(&kernel->cores, worker) || processor_computes(kernel->processor) != (turn != index)) {
                continue;
            }
            const struct setup_core core = {worker, index, images[index]->code,
                                            .launch = pass_args(setup, program, kernel, worker, cbs)};
            noc_setup_add_core(setup, core, kernel->processor);
        }
    }
    if (program->checks_contents) {
        add_deliveries(setup, program);
    }
}
