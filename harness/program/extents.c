#include "harness/program/extents.h"

#include <string.h>

#include "oracles/noc/placement.h"

/* The first word of L1 is where a RISC starts. An atomic's answer goes to the next, and the host's barrier ends the
 * line. */
enum { BOOT_BYTES = 4, FIRST_LINE_BYTES = 16 };

/* The profiler, the watcher and the print server keep their buffers in the mailboxes. */
static bool uses_mailboxes(const struct kernel_recipe *recipe)
{
    static const char *const tools[] = {"PROFILE_KERNEL", "WATCHER_ENABLED", "DEBUG_PRINT_ENABLED"};
    bool uses = false;
    for (size_t tool = 0; tool < COUNT_OF(tools); tool++) {
        uses |= recipe->definitions != NULL && strstr(recipe->definitions, tools[tool]) != NULL;
        for (size_t i = 0; i < arrlenu(recipe->job.flags); i++) {
            uses |=
                text_starts_with(recipe->job.flags[i], "-D") && text_starts_with(recipe->job.flags[i] + 2, tools[tool]);
        }
    }
    return uses;
}

static void add_firmware(struct noc_setup *setup, bool writes_mailboxes)
{
    const struct chip_facts *facts = &setup->facts;
    const struct {
        uint32_t start, end;
        bool is_writable;
    } parts[] = {
        {BOOT_BYTES, FIRST_LINE_BYTES, facts->chip == CHIP_QUASAR},
        {FIRST_LINE_BYTES, facts->mailboxes_start, true}, /* Blackhole's inline writes leave from here */
        {facts->mailboxes_start, facts->mailboxes_end, writes_mailboxes},
        {facts->mailboxes_end, facts->zeros_end, false},
        {facts->zeros_end, facts->code_start, true}, /* the LLK's debug area */
        /* The counts of the dynamic NoC mode, and the fabric's tables. */
        {facts->code_end > 0 ? facts->code_end : FIRST_LINE_BYTES, facts->l1_start, true},
    };
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i].start < parts[i].end) {
            arrput(setup->map.firmware,
                   ((struct extent){parts[i].start, parts[i].end - parts[i].start,
                                    parts[i].is_writable ? EXTENT_PLAIN : EXTENT_READ_ONLY, INDEX_NONE}));
        }
    }
}

void extents_begin(struct noc_setup *setup, const struct program *program, struct kernel_image *const *images)
{
    struct map_core *kernels = memory_new(program->kernel_count + 1, sizeof *kernels);
    bool writes_mailboxes = program->grid->has_dm_cores;
    for (uint32_t i = 0; i < program->kernel_count; i++) {
        const enum processor processor = program->kernels[i].processor;
        const uint32_t risc = processor_computes(processor) ? PROCESSOR_UNPACK : processor == PROCESSOR_NCRISC;
        kernels[i] = (struct map_core){.kernel = i, .local_bytes = setup->facts.local_bytes[risc]};
        /* A compute thread's image has variables that the real one lacks, and Quasar keeps some of its own apart. */
        if (!program->grid->has_dm_cores && !processor_computes(processor)) {
            kernels[i].variable_bytes = images[i]->code->image->data_bytes + images[i]->code->image->zeroed_bytes;
        }
        if (!program->grid->has_dm_cores &&
            binary_symbol(images[i]->binary, "cb_interface", &kernels[i].cb_table, &kernels[i].cb_step)) {
            kernels[i].cb_step /= program->grid->cb_count;
        }
        writes_mailboxes |= uses_mailboxes(images[i]->recipe);
    }
    for (uint32_t i = 0; i < arrlenu(setup->cores); i++) {
        const struct setup_core *core = &setup->cores[i];
        const struct setup_core *thread = i >= SETUP_THREADS ? core - SETUP_THREADS : NULL;
        struct map_core added = kernels[core->kernel];
        added.worker = core->worker;
        added.risc = thread && thread->worker == core->worker && thread->kernel == core->kernel &&
                             processor_computes(program->kernels[core->kernel].processor)
                         ? i - SETUP_THREADS
                         : i;
        added.args[0] = (struct noc_span){core->worker, core->launch.args, 4 * core->launch.arg_count};
        added.args[1] = (struct noc_span){core->worker, core->launch.common_args, 4 * core->launch.common_arg_count};
        added.semaphores = core->launch.semaphores;
        arrput(setup->map.cores, added);
    }
    add_firmware(setup, writes_mailboxes);
    setup->map.l1_start = setup->facts.l1_start;
    setup->map.is_checked = true;
    free(kernels);
}

static void add_span(struct noc_setup *setup, struct noc_span span, enum extent_kind kind)
{
    const uint32_t region = (uint32_t)(noc_setup_region(setup, span) - setup->regions);
    memory_map_add(&setup->map, span.memory, (struct extent){span.address, span.size, kind, region});
    if (kind == EXTENT_CB || kind == EXTENT_OUTPUT) {
        arrput(setup->unwritten, span);
    }
}

static void add_on_cores(struct noc_setup *setup, const struct core_set *cores, uint32_t address, uint32_t size,
                         enum extent_kind kind)
{
    for (uint32_t worker = 0; worker < NOC_WORKERS_MAX; worker++) {
        if (core_set_has(cores, worker)) {
            add_span(setup, (struct noc_span){worker, address, size}, kind);
        }
    }
}

static uint32_t in_lines(uint32_t bytes)
{
    return (bytes + NOC_L1_ALIGNMENT - 1) / NOC_L1_ALIGNMENT * NOC_L1_ALIGNMENT;
}

/* Each bank's pages or shards lie together, from its first on. */
static void add_buffer(struct noc_setup *setup, const struct noc_grid *grid, const struct program_buffer *buffer)
{
    static const enum extent_kind kinds[] = {
        [PURPOSE_UNSTATED] = EXTENT_RESULT, [PURPOSE_OUTPUT] = EXTENT_OUTPUT, [PURPOSE_SCRATCH] = EXTENT_PLAIN};
    const struct program_sharding *sharding = &buffer->sharding;
    const bool is_sharded = sharding->rank > 0;
    const uint32_t banks = is_sharded ? sharding->bank_count : noc_bank_count(grid, buffer->in_dram);
    const uint32_t units = is_sharded ? program_shard_count(sharding) : buffer->pages;
    const uint32_t unit_bytes = program_volume(sharding->shard_shape, sharding->rank) * buffer->page_stride;
    add_on_cores(setup, &buffer->cores, buffer->address, in_lines(buffer->bytes_given), kinds[buffer->purpose]);
    for (uint32_t bank = 0; bank < banks && bank < units; bank++) {
        const struct program_place first = {is_sharded ? PLACE_IN_SHARD : PLACE_IN_PAGE, buffer,
                                            sharding->contiguous ? bank * (units / banks) : bank};
        add_span(setup, placement_span(grid, &first, (units - bank + banks - 1) / banks * unit_bytes),
                 kinds[buffer->purpose]);
    }
}

void extents_of_case(struct noc_setup *setup, const struct program *program, struct kernel_image *const *images)
{
    extents_begin(setup, program, images);
    for (const struct program_cb *cb = program->cbs; cb < program->cbs + program->cb_count; cb++) {
        add_on_cores(setup, &cb->cores, cb->address, in_lines(cb->pages * cb->page_size), EXTENT_CB);
        for (uint32_t worker = 0; !program->grid->has_dm_cores && worker < NOC_WORKERS_MAX; worker++) {
            if (core_set_has(&cb->cores, worker)) {
                arrput(setup->map.cbs[worker], ((struct map_cb){cb->index, cb->address, cb->pages, cb->page_size}));
            }
        }
    }
    /* On Quasar a kernel reads its dataflow buffers' configuration for itself. */
    for (size_t i = 0; program->grid->has_dm_cores && i < arrlenu(setup->cores); i++) {
        const struct setup_core *core = &setup->cores[i];
        if (core->launch.leads) {
            add_span(setup,
                     (struct noc_span){core->worker, core->launch.cbs, program->semaphore_base - core->launch.cbs},
                     EXTENT_READ_ONLY);
        }
    }
    for (size_t i = 0; i < program->buffer_count; i++) {
        add_buffer(setup, program->grid, &program->buffers[i]);
    }
    for (uint32_t id = 0; id < program->semaphore_count; id++) {
        add_on_cores(setup, &program->semaphores[id].cores, program->semaphore_base + NOC_L1_ALIGNMENT * id,
                     NOC_L1_ALIGNMENT, EXTENT_PLAIN);
    }
}
