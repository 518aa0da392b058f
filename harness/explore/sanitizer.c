#include "harness/explore/sanitizer.h"

#include <string.h>

#include "arch/tile/lookahead.h"
#include "base/unknown_flags.h"
#include "harness/explore/oracle_hooks.h"
#include "oracles/memory/stack.h"
#include "oracles/noc/placement.h"

/* Where a LocalCBInterface has its read pointer, with the write pointer next; and a compute thread's unit for them. */
enum { CB_READ_POINTER = 16, CB_COMPUTE_SHIFT = 4 };

static bool is_on(const struct noc_trial *trial)
{
    return trial->setup->map.is_checked && trial->in_kernels;
}

static const struct poll_analysis *look_ahead(void *context, uint32_t core, uint32_t value)
{
    struct noc_trial *trial = context;
    noc_look_ahead(&trial->system->cores[core], value, &trial->sanitizer.analysis);
    return &trial->sanitizer.analysis;
}

static uint32_t cb_pointer(void *context, uint32_t index, uint32_t cb, enum cb_side side)
{
    const struct noc_trial *trial = context;
    const struct core *core = &trial->system->cores[index];
    const struct map_core *place = &trial->setup->map.cores[index];
    const uint32_t offset =
        place->cb_table - GUEST_RAM_BASE + cb * place->cb_step + CB_READ_POINTER + (side == CB_BACK ? 4 : 0);
    uint32_t pointer = 0;
    if (offset <= GUEST_RAM_BYTES - sizeof pointer) {
        memcpy(&pointer, core->hart->ram + offset, sizeof pointer);
    }
    return core_computes(core) ? pointer << CB_COMPUTE_SHIFT : pointer;
}

static uint8_t flags_of(void *context, struct noc_span span, uint8_t *unknown_flags)
{
    return storage_flags(&((struct noc_trial *)context)->system->storage, span, unknown_flags);
}

static bool find_padding(void *context, uint32_t index, struct noc_span span, bool *padding)
{
    const struct noc_setup *setup = ((struct noc_trial *)context)->setup;
    const struct setup_region *region = &setup->regions[index];
    if (region->declared != NULL) {
        placement_find_padding(noc_grid(setup->facts.chip), region->declared, span, padding);
        return true;
    }
    buffer_find_padding(region->buffer, span, padding);
    return buffer_knows_padding(region->buffer);
}

void sanitizer_start(struct noc_trial *trial)
{
    struct sanitizer *sanitizer = &trial->sanitizer;
    memory_faults_start(&sanitizer->faults, &trial->system->network.trace, &trial->setup->map);
    ownership_start(&sanitizer->ownership, &sanitizer->faults);
    unwritten_start(&sanitizer->unwritten, &sanitizer->ownership, &trial->races,
                    (struct unwritten_witness){trial, flags_of, find_padding});
    walks_start(&sanitizer->walks);
    for (struct idle_worker *worker = sanitizer->workers; worker < sanitizer->workers + NOC_WORKERS_MAX; worker++) {
        worker->is_busy = false;
        ARRAY_CLEAR(worker->landings);
    }
    sanitizer->launch = 0;
}

void sanitizer_free(struct sanitizer *sanitizer)
{
    memory_faults_free(&sanitizer->faults);
    ownership_free(&sanitizer->ownership);
    windows_free(&sanitizer->windows);
    walks_free(&sanitizer->walks);
    for (size_t worker = 0; worker < NOC_WORKERS_MAX; worker++) {
        arrfree(sanitizer->workers[worker].landings);
    }
    unwritten_free(&sanitizer->unwritten);
}

static struct windows *windows_of(struct noc_trial *trial)
{
    struct sanitizer *sanitizer = &trial->sanitizer;
    if (sanitizer->launch != trial->launch) {
        sanitizer->launch = trial->launch;
        windows_start(&sanitizer->windows, &sanitizer->faults, &trial->signals, trial->system->network.grid,
                      (struct windows_witness){trial, look_ahead, cb_pointer});
    }
    return &sanitizer->windows;
}

/* The model reports no access for a signal that is loaded, or given the value that it has. */
static void judge_signal(struct noc_trial *trial, uint32_t index)
{
    const struct noc_event *event = &trial->system->network.trace.events[index];
    const bool writes = event->kind == NOC_STORE;
    const struct map_place place = memory_map_find(&trial->setup->map, event->core, event->span, writes);
    struct memory_fault *fault = ownership_access(&trial->sanitizer.ownership, index, event->span, writes, place);
    if (fault != NULL && !writes) {
        fault->use = VALUE_IN_BRANCH;
    }
}

void sanitizer_event(struct noc_trial *trial, uint32_t index)
{
    const struct noc_event *event = &trial->system->network.trace.events[index];
    if (!is_on(trial) || event->kind == NOC_HOST) {
        return;
    }
    if (trial->setup->map.cores[event->core].risc == event->core) {
        const struct core *core = &trial->system->cores[event->core];
        const uint32_t variables = core->code->image->data_bytes + core->code->image->zeroed_bytes;
        stack_judge(&trial->sanitizer.faults, index,
                    (struct stack_view){core->hart->ram, core->hart->dirty_pages, variables, core->hart->x[HART_SP]});
    }
    if (event->span.size == 0 || (event->kind != NOC_WAIT && event->kind != NOC_STORE)) {
        return;
    }
    if (event->span.address < NOC_FIRST_REGISTER) {
        judge_signal(trial, index);
    }
    if (event->kind == NOC_WAIT && !trial->over) {
        windows_load(windows_of(trial), index);
        unwritten_wait(&trial->sanitizer.unwritten, index, trial->signals.needed, arrlenu(trial->signals.needed));
    }
}

static struct map_place find_place(struct noc_trial *trial, uint32_t event, struct noc_span span, bool writes)
{
    const uint32_t core = trial->system->network.trace.events[event].core;
    const struct map_place place = memory_map_find(&trial->setup->map, core, span, writes);
    if (!trial->setup->unguarded || place.extent == NULL || place.stray.size > 0 ||
        span.memory != trial->system->cores[core].worker ||
        (place.extent->kind != EXTENT_CB && place.extent->kind != EXTENT_SCRATCHPAD)) {
        return place;
    }
    const struct extent *overrun =
        walks_access(&trial->sanitizer.walks, windows_of(trial), event, span, writes, place.extent);
    return overrun != NULL ? (struct map_place){overrun, span} : place;
}

/* A multicast's rectangle takes in cores that never touch their circular buffers, and there its landings may come in
 * any order. So the race oracle is shown them only once something else does. True if this access is one that is kept.
 */
static bool keeps_landing(struct noc_trial *trial, uint32_t event, struct noc_span span, struct map_place place)
{
    const struct noc_trace *trace = &trial->system->network.trace;
    const struct noc_event *at = &trace->events[event];
    const bool is_in_cb = place.extent != NULL && place.extent->kind == EXTENT_CB && place.stray.size == 0 &&
                          !trial->setup->lacks_tensors;
    struct idle_worker *worker = span.memory < NOC_FIRST_DRAM ? &trial->sanitizer.workers[span.memory] : NULL;
    if (worker == NULL || worker->is_busy || !memory_map_meets_cb(&trial->setup->map, span)) {
        return false;
    }
    if (is_in_cb && at->kind == NOC_LAND && trace->transfers[at->transfer].multicast && span.size > NOC_L1_ALIGNMENT) {
        arrput(worker->landings, event);
        return true;
    }
    for (size_t i = 0; i < arrlenu(worker->landings); i++) {
        noc_races_access(&trial->races, worker->landings[i], trace->events[worker->landings[i]].span, NOC_WRITES);
    }
    worker->is_busy = true;
    return false;
}

struct noc_span sanitizer_access(struct noc_trial *trial, uint32_t event, struct noc_span span, bool writes)
{
    struct sanitizer *sanitizer = &trial->sanitizer;
    struct noc_network *network = &trial->system->network;
    network->suspect.unknown_flags = 0;
    if (!is_on(trial) && !(trial->setup->map.is_checked && noc_is_stage(&network->trace.events[event]))) {
        return span;
    }
    const struct map_place place = find_place(trial, event, span, writes);
    struct noc_span meant = place.meant;
    struct memory_fault *fault = ownership_access(&sanitizer->ownership, event, span, writes, place);
    if (fault == NULL && place.extent != NULL && place.extent->kind == EXTENT_CB && is_on(trial)) {
        fault = windows_access(windows_of(trial), event, span, writes, &meant);
    }
    if (fault != NULL && fault->reads) {
        network->suspect = (struct noc_suspect){span, meant, ownership_mark(&sanitizer->ownership, fault)};
    }
    unwritten_access(&sanitizer->unwritten, event, span, writes, place.extent);
    const bool is_harmless = fault != NULL && place.stray.size > 0 && (!writes || fault->kind == STRAY_MULTICAST);
    return keeps_landing(trial, event, span, place) ? (struct noc_span){0} : is_harmless ? place.meant : span;
}

void sanitizer_update(struct noc_trial *trial, uint32_t event, struct noc_update update)
{
    if (!is_on(trial) || trial->system->network.trace.events[event].kind == NOC_HOST) {
        return;
    }
    if (!update.adds) {
        windows_change(windows_of(trial), event, update.word, update.operand);
    }
    unwritten_change(&trial->sanitizer.unwritten, event, update.word);
}

void sanitizer_steers(void *context, uint32_t core, uint8_t unknown_flags, enum shadow_use use)
{
    static const enum value_use uses[] = {
        [USE_IN_BRANCH] = VALUE_IN_BRANCH, [USE_IN_ADDRESS] = VALUE_IN_ADDRESS, [USE_IN_HARDWARE] = VALUE_IN_HARDWARE};
    struct noc_trial *trial = context;
    if (is_on(trial) && (unknown_flags & (UNKNOWN_UNWRITTEN | UNKNOWN_STRAY))) {
        const struct noc_span nothing = {trial->system->cores[core].worker};
        unwritten_steer(&trial->sanitizer.unwritten, core_event(&trial->system->cores[core], NOC_STEER, nothing),
                        unknown_flags, uses[use]);
    }
}

/* A reader that can come before its writer finds nothing written; whatever a core stores once such data has steered it
 * is marked too; and a stray write may leave anything. The cause is reported, and not these consequences. */
static bool is_consequence(const struct noc_trial *trial, const struct memory_fault *fault)
{
    const struct memory_fault *faults = trial->sanitizer.faults.list;
    bool is_explained = false;
    for (size_t i = 0; i < arrlenu(trial->violations); i++) {
        is_explained |= trial->violations[i].verdict == VERDICT_DATA_RACE && fault->kind >= UNWRITTEN_STEERS &&
                        fault->kind != OUTPUT_NOT_WRITTEN;
    }
    for (size_t i = 0; i < arrlenu(faults); i++) {
        is_explained |= fault->kind == UNWRITTEN_IN_OUTPUT &&
                        (faults[i].kind == UNWRITTEN_STEERS ||
                         (faults[i].kind == STRAY_INTO_INPUT && faults[i].region == fault->region));
    }
    return is_explained;
}

void sanitizer_end(struct noc_trial *trial, bool is_whole)
{
    struct sanitizer *sanitizer = &trial->sanitizer;
    if (is_whole && trial->setup->map.is_checked) {
        unwritten_judge_outputs(&sanitizer->unwritten, trial->cores[0].exit);
    }
    /* The errors first, since the list has a limit. A trial that was left half-way cannot call a read unused. */
    for (enum severity severity = SEVERITY_ERROR; severity <= (trial->over ? SEVERITY_WARNING : SEVERITY_ERROR);
         severity++) {
        for (size_t i = 0; i < arrlenu(sanitizer->faults.list); i++) {
            const struct noc_violation violation = memory_fault_violation(&sanitizer->faults.list[i]);
            if (verdict_severity(violation.verdict) == severity && !is_consequence(trial, &sanitizer->faults.list[i])) {
                oracle_hooks_add_violation(trial, violation);
            }
        }
    }
}
