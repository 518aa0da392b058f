#include "harness/checks/noc_sync/compute_watch.h"

#include <string.h>

#include "generators/choice.h"
#include "harness/checks/noc_sync/circular_buffers.h"
#include "harness/checks/noc_sync/mismatch_findings.h"
#include "harness/checks/sequences/call_stacks.h"
#include "harness/checks/sequences/describe.h"
#include "harness/checks/sequences/field_map.h"
#include "oracles/hazards/watch.h"

struct watched {
    struct compute_watch *owner;
    const struct tile *tile;
    uint32_t first;                  /* its unpack core */
    struct circular_buffer *buffers; /* stb_ds array */
    struct watch *hazards;
    struct mismatch_oracle *mismatches;
    struct origin latest[SETUP_THREADS], pushes[SETUP_THREADS][PUSHES_KEPT];
};

struct compute_watch {
    const struct noc_loaded *loaded;
    struct compute_observer observer;
    struct fields *fields;
    struct call_stacks call_stacks;
    struct watched *workers[NOC_WORKERS_MAX];
    bool over;
    struct arena arena;
};

static const struct call_stack *call_stack_of(struct watched *watched, const struct event *event)
{
    const struct noc_loaded *loaded = watched->owner->loaded;
    const uint32_t core = watched->first + event->thread;
    struct core_snapshot snapshot;
    core_glimpse(watched->tile->by_kind[CORE_TRISC0 + event->thread], &snapshot);
    return call_stacks_find(&watched->owner->call_stacks, loaded->images[loaded->setup->cores[core].kernel]->binary,
                            event->thread, event->pc, &snapshot);
}

static struct origin locate(struct watched *watched, const struct event *event)
{
    struct origin *latest = &watched->latest[event->thread];
    const struct call_stack *call_stack = call_stack_of(watched, event);
    const bool calls = !latest->call_stack || latest->call_stack->call_id != call_stack->call_id;
    return *latest = (struct origin){call_stack, latest->call + calls, (uint8_t)event->thread, PHASE_WHOLE};
}

static void see(void *context, const struct event *event)
{
    struct watched *watched = context;
    if (event->kind == EVENT_WAIT_OVER) {
        watch_see(watched->hazards, event, (struct origin){0});
        return;
    }
    if (event->kind == EVENT_MOP_STORE) {
        mismatch_see(watched->mismatches, event, call_stack_of(watched, event));
        return;
    }
    struct origin *pushed = &watched->pushes[event->thread][event->push % PUSHES_KEPT];
    const struct origin origin = event->by_risc || event->push == 0 ? locate(watched, event) : *pushed;
    if (event->kind == EVENT_PUSH) {
        *pushed = origin;
    }
    watch_see(watched->hazards, event, origin);
    mismatch_see(watched->mismatches, event, origin.call_stack);
}

static void *begin(void *context, const struct tile *tile)
{
    struct compute_watch *watch = context;
    struct watched *watched = watch->over ? NULL : watch->workers[tile->worker];
    if (watched != NULL) {
        watched->tile = tile;
        memset(watched->latest, 0, sizeof watched->latest);
        watch_begin(watched->hazards, true);
        mismatch_begin(watched->mismatches, watched->buffers, arrlenu(watched->buffers));
    }
    return watched;
}

/* A script's host does not say how many arguments there are. They end where the worker's next table starts. */
static uint32_t count_arguments(const struct noc_setup *setup, const struct setup_core *core, uint32_t address,
                                uint32_t given)
{
    uint32_t count = given < PROGRAM_ARGS_MAX ? given : PROGRAM_ARGS_MAX;
    for (const struct setup_core *other = setup->cores; other < setup->cores + arrlen(setup->cores); other++) {
        const uint32_t starts[] = {other->launch.args, other->launch.common_args, other->launch.semaphores,
                                   other->launch.cbs};
        for (size_t i = 0; other->worker == core->worker && i < COUNT_OF(starts); i++) {
            count = starts[i] > address && (starts[i] - address) / 4 < count ? (starts[i] - address) / 4 : count;
        }
    }
    return address < setup->facts.l1_end && count <= (setup->facts.l1_end - address) / 4 ? count : 0;
}

/* Equal for the workers that are given the same to do. */
static uint64_t signature_of(const struct noc_setup *setup, const struct setup_core *core,
                             const struct circular_buffer *buffers, struct storage *memory)
{
    const uint32_t tables[][2] = {{core->launch.args, core->launch.arg_count},
                                  {core->launch.common_args, core->launch.common_arg_count}};
    uint64_t signature = choice_mix(core->kernel + 1);
    for (size_t table = 0; table < COUNT_OF(tables); table++) {
        uint32_t words[PROGRAM_ARGS_MAX];
        const uint32_t count = count_arguments(setup, core, tables[table][0], tables[table][1]);
        if (count > 0) {
            storage_read(memory, (struct noc_span){core->worker, tables[table][0], 4 * count}, words);
        }
        for (uint32_t i = 0; i < count; i++) {
            signature = choice_mix(signature + words[i] + 1);
        }
    }
    for (size_t i = 0; i < arrlenu(buffers); i++) {
        signature = choice_mix(signature + ((uint64_t)buffers[i].address << 32 | buffers[i].size_bytes));
    }
    return signature;
}

static void add_worker(struct compute_watch *watch, uint32_t first, struct circular_buffer *buffers)
{
    const struct noc_setup *setup = watch->loaded->setup;
    struct watched *watched = watch->workers[setup->cores[first].worker] = arena_new(&watch->arena, 1, sizeof *watched);
    *watched = (struct watched){watch,
                                NULL,
                                first,
                                buffers,
                                watch_new(watch->fields, NULL, setup->strict),
                                mismatch_oracle_new(setup->facts.chip)};
    watched->hazards->forgets = true;
}

static void choose_workers(struct compute_watch *watch)
{
    const struct noc_setup *setup = watch->loaded->setup;
    struct storage memory = {.backing = setup->memory};
    struct candidate {
        uint32_t first;
        struct circular_buffer *buffers;
        uint64_t signature;
    } *candidates = NULL;
    noc_setup_fill(setup, &memory);
    for (uint32_t i = 0; i < arrlenu(setup->cores); i++) {
        const struct setup_core *core = &setup->cores[i];
        if (core->kind == CORE_TRISC0) {
            struct circular_buffer *buffers =
                circular_buffers_read(core, watch->loaded->images[core->kernel]->recipe, &memory);
            arrput(candidates, ((struct candidate){i, buffers, signature_of(setup, core, buffers, &memory)}));
        }
    }
    for (size_t i = 0; i < arrlenu(candidates); i++) {
        bool before = false, after = false;
        for (size_t j = 0; j < arrlenu(candidates); j++) {
            before |= j < i && candidates[j].signature == candidates[i].signature;
            after |= j > i && candidates[j].signature == candidates[i].signature;
        }
        if (before && after) {
            arrfree(candidates[i].buffers);
        } else {
            add_worker(watch, candidates[i].first, candidates[i].buffers);
        }
    }
    arrfree(candidates);
    storage_free(&memory);
}

bool compute_watch_new(struct compute_watch **made, const struct noc_loaded *loaded, const struct tree *tree,
                       struct error *error)
{
    const struct setup_core *core = loaded->setup->cores, *end = core + arrlen(loaded->setup->cores);
    while (core < end && core->kind != CORE_TRISC0) {
        core++;
    }
    struct compute_watch *watch = *made = core < end ? memory_new(1, sizeof *watch) : NULL;
    if (watch == NULL) {
        return true;
    }
    *watch = (struct compute_watch){loaded, {watch, begin, see}};
    const struct kernel_recipe *recipe = loaded->images[core->kernel]->recipe;
    struct field_map map;
    if (!field_map_find(tree, recipe->tree_files, recipe->tree_file_count, &watch->arena, &map, error)) {
        return false;
    }
    if (map.count == 0) {
        return error_fail(error, tree_root(tree), "mend the tree", "no cfg_defines.h of the tree's names any field");
    }
    watch->fields = fields_new(recipe->chip, map);
    choose_workers(watch);
    return true;
}

void compute_watch_free(struct compute_watch *watch)
{
    if (watch == NULL) {
        return;
    }
    for (size_t worker = 0; worker < COUNT_OF(watch->workers); worker++) {
        struct watched *watched = watch->workers[worker];
        if (watched != NULL) {
            arrfree(watched->buffers);
            watch_free(watched->hazards);
            mismatch_oracle_free(watched->mismatches);
        }
    }
    fields_free(watch->fields);
    call_stacks_free(&watch->call_stacks);
    arena_free(&watch->arena);
    free(watch);
}

const struct compute_observer *compute_watch_observer(const struct compute_watch *watch)
{
    return &watch->observer;
}

static struct finding hazard_finding(const struct describer *describer, const struct hazard_violation *violation)
{
    const struct program *program = describer->program;
    struct finding finding = describe_hazard_plain_finding(program->grid->chip, violation, NULL, 0, describer->arena);
    finding.id = describe_hazard_id(program->grid->chip, violation, false, describer->arena);
    if (*program->parameters) {
        finding.message = arena_format(describer->arena, "%s Shown by %s.", finding.message, program->parameters);
    }
    finding.cases = 1;
    return finding;
}

struct finding *compute_watch_end(struct compute_watch *watch, const struct describer *describer)
{
    struct finding *findings = NULL;
    struct mismatch_sighting *sightings = NULL;
    for (size_t worker = 0; !watch->over && worker < COUNT_OF(watch->workers); worker++) {
        const struct watched *watched = watch->workers[worker];
        const struct hazard_violation *violations = watched ? watched->hazards->violations : NULL;
        const struct mismatch *mismatches = watched ? mismatch_found(watched->mismatches) : NULL;
        for (size_t i = 0; i < arrlenu(violations); i++) {
            if (verdict_severity(violations[i].verdict) == SEVERITY_ERROR) {
                arrput(findings, hazard_finding(describer, &violations[i]));
            }
        }
        for (size_t i = 0; i < arrlenu(mismatches); i++) {
            arrput(sightings, ((struct mismatch_sighting){&mismatches[i], watched->first + mismatches[i].thread}));
        }
    }
    mismatch_findings_add(describer, sightings, arrlenu(sightings), &findings);
    arrfree(sightings);
    watch->over = true;
    return findings;
}
