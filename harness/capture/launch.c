#include "harness/capture/launch.h"

#include <string.h>

/* The host does not say how many arguments there are. */
enum { ARG_COUNT_UNKNOWN = 0xFFFF };

static void add_region(struct noc_setup *setup, enum region_kind kind, uint32_t index, struct noc_span span)
{
    size_t i = 0;
    while (i < arrlenu(setup->regions) &&
           (setup->regions[i].address != span.address || setup->regions[i].size != span.size)) {
        i++;
    }
    if (i == arrlenu(setup->regions)) {
        const char *name =
            arena_format(&setup->arena, kind == REGION_CB ? "circular buffer %u" : "semaphore %u", index);
        arrput(setup->regions, ((struct setup_region){kind, name, false, span.address, span.size}));
    }
    core_set_add(&setup->regions[i].cores, span.memory);
}

static void set_up_worker(struct noc_setup *setup, const struct journal_core *core, struct storage *memory)
{
    const struct noc_grid *grid = noc_grid(setup->facts.chip);
    for (uint32_t id = 0; id < core->semaphore_count; id++) {
        const noc_word word = noc_word_at(core->worker, core->semaphores + NOC_L1_ALIGNMENT * id);
        add_region(setup, REGION_SEMAPHORE, id, (struct noc_span){core->worker, (uint32_t)word, NOC_L1_ALIGNMENT});
        arrput(setup->signals, ((struct noc_update){word, false, storage_word(memory, word)}));
    }
    for (uint32_t index = 0; index < grid->cb_count; index++) {
        if (core->cb_mask[index / 32] >> index % 32 & 1) {
            struct {
                uint32_t address, size, pages, page_size;
            } cb;
            storage_read(memory, (struct noc_span){core->worker, core->cbs + index * (uint32_t)sizeof cb, sizeof cb},
                         &cb);
            add_region(setup, REGION_CB, index, (struct noc_span){core->worker, cb.address, cb.size});
            if (cb.pages > 0 && cb.page_size > 0 && (uint64_t)cb.pages * cb.page_size <= cb.size) {
                arrput(setup->map.cbs[core->worker], ((struct map_cb){index, cb.address, cb.pages, cb.page_size}));
            }
            arrput(setup->signals,
                   ((struct noc_update){noc_word_at(core->worker, NOC_STREAM(index) + grid->cb_pushed)}));
            arrput(setup->signals,
                   ((struct noc_update){noc_word_at(core->worker, NOC_STREAM(index) + grid->cb_popped)}));
        }
    }
}

static uint32_t find_kernel(struct capture_launch *launch, struct kernel_image *image)
{
    struct program *program = &launch->program;
    uint32_t index = 0;
    while (index < program->kernel_count && launch->images[index] != image) {
        index++;
    }
    if (index == program->kernel_count) {
        const struct kernel_recipe *recipe = image->recipe;
        program->kernels[index] = (struct program_kernel){.source = recipe->path, .processor = recipe->processor};
        for (size_t i = 0; i < arrlenu(recipe->job.flags); i++) {
            program->kernels[index].noc |= strcmp(recipe->job.flags[i], "-DNOC_INDEX=1") == 0;
        }
        launch->images[program->kernel_count++] = image;
    }
    return index;
}

void capture_launch_load(struct capture_launch *launch, const struct journal_core *cores,
                         struct kernel_image *const *images, size_t count, const struct chip_facts *facts,
                         struct storage *memory)
{
    struct noc_setup *setup = &launch->setup;
    struct program *program = &launch->program;
    *setup = (struct noc_setup){*facts, .launches = 1, .memory = memory, .unguarded = true};
    *program = (struct program){noc_grid(facts->chip), .parameters = "", .launches = 1};
    program->kernels = arena_new(&program->arena, count, sizeof *program->kernels);
    launch->images = arena_new(&program->arena, count, sizeof(void *));
    for (size_t i = 0; i < count; i++) {
        const struct journal_core *core = &cores[i];
        const struct noc_xy logical = noc_worker_logical(program->grid, core->worker);
        const struct launch_args args = {
            .logical_x = logical.x,
            .logical_y = logical.y,
            .leads = i == 0 || core[-1].worker != core->worker,
            .args = core->args,
            .common_args = core->common_args,
            .semaphores = core->semaphores,
            .cbs = core->cbs,
            .cb_mask = {core->cb_mask[0], core->cb_mask[1]},
            .bank_tables = core->bank_tables,
            .coordinate_map = core->coordinate_map,
            .arg_count = ARG_COUNT_UNKNOWN,
            .common_arg_count = ARG_COUNT_UNKNOWN,
        };
        if (args.leads) {
            set_up_worker(setup, core, memory);
        }
        setup->dynamic_noc |= core->dynamic_noc != 0;
        const struct setup_core added = {core->worker, find_kernel(launch, images[i]), images[i]->code, .launch = args};
        noc_setup_add_core(setup, added, core->processor);
    }
}

void capture_launch_free(struct capture_launch *launch)
{
    noc_setup_free(&launch->setup);
    arena_free(&launch->program.arena);
}
