#include "oracles/memory/ownership.h"

#include "base/memory.h"
#include "base/unknown_flags.h"

enum { SEMAPHORES_MAX = 64 };

void ownership_start(struct ownership *ownership, struct memory_faults *faults)
{
    ownership->faults = faults;
    ownership->met_unchecked = false;
    ownership->marks_given = 0;
    index_map_clear(&ownership->writers);
    ARRAY_CLEAR(ownership->writes);
}

void ownership_free(struct ownership *ownership)
{
    index_map_free(&ownership->writers);
    arrfree(ownership->writes);
}

static const struct noc_transfer *transfer_of(const struct noc_trace *trace, uint32_t event)
{
    return noc_is_stage(&trace->events[event]) ? &trace->transfers[trace->events[event].transfer] : NULL;
}

/* Whether those addresses meet an extent of the memory: any, or only a circular buffer, a semaphore or a scratchpad. */
static bool touches(const struct memory_map *map, uint32_t memory, struct noc_span span, bool is_programs)
{
    span.memory = memory;
    for (const struct extent *extent = map->extents[memory];
         extent < map->extents[memory] + arrlen(map->extents[memory]); extent++) {
        if (noc_spans_overlap(span, (struct noc_span){memory, extent->address, extent->size}) &&
            (is_programs ? extent->kind <= EXTENT_CB : extent->kind != EXTENT_UNCHECKED)) {
            return true;
        }
    }
    return false;
}

/* A rectangle often takes in cores that have no part in the program, and so lack its circular buffers and semaphores.
 * The host keeps those addresses free on them. */
static bool falls_on_idle_core(const struct memory_faults *faults, uint32_t event, struct noc_span span)
{
    const struct noc_transfer *transfer = transfer_of(faults->trace, event);
    const struct noc_event *events = faults->trace->events;
    if (transfer == NULL || !transfer->multicast || events[event].kind == NOC_FETCH ||
        touches(faults->map, span.memory, span, false)) {
        return false;
    }
    for (uint32_t stage = transfer->issue + 1; stage <= transfer->issue + transfer->stage_count; stage++) {
        const struct noc_span there = {events[stage].span.memory, span.address, span.size};
        if (touches(faults->map, there.memory, span, true) &&
            memory_map_find(faults->map, events[event].core, there, true).stray.size == 0) {
            return true;
        }
    }
    return false;
}

static enum memory_fault_kind kind_of(const struct memory_faults *faults, uint32_t event, struct noc_span span,
                                      struct map_place place)
{
    const struct noc_event *at = &faults->trace->events[event];
    const struct map_core *core = &faults->map->cores[at->core];
    if (span.memory < NOC_FIRST_DRAM && span.address < faults->map->l1_start) {
        return STRAY_FIRMWARE;
    }
    if (falls_on_idle_core(faults, event, span)) {
        return STRAY_MULTICAST;
    }
    if (span.memory < NOC_FIRST_DRAM && span.size <= NOC_L1_ALIGNMENT && span.address % NOC_L1_ALIGNMENT == 0 &&
        (span.address - core->semaphores) / NOC_L1_ALIGNMENT < SEMAPHORES_MAX) {
        return STRAY_SEMAPHORE;
    }
    if (!noc_is_stage(at) && at->kind != NOC_STORE && span.address < core->semaphores) {
        return STRAY_ARGUMENT;
    }
    return place.extent != NULL ? STRAY_OVERRUN : STRAY_UNOWNED;
}

/* An op may write an input in place, but not by the statement that writes its output. */
static void note_tensor_write(struct ownership *ownership, uint32_t event, struct noc_span span,
                              const struct extent *extent)
{
    struct memory_faults *faults = ownership->faults;
    const uint64_t key = memory_faults_statement(faults, event) << 1;
    const bool is_output = extent->kind == EXTENT_OUTPUT;
    if (index_map_get(&ownership->writers, key | is_output) != INDEX_NONE) {
        return;
    }
    index_map_put(&ownership->writers, key | is_output, (uint32_t)arrlenu(ownership->writes));
    arrput(ownership->writes, ((struct memory_fault){STRAY_INTO_INPUT, event, span, span, extent->region}));
    if (index_map_get(&ownership->writers, key | !is_output) != INDEX_NONE) {
        memory_faults_add(faults, ownership->writes[index_map_get(&ownership->writers, key)]);
    }
}

struct memory_fault *ownership_access(struct ownership *ownership, uint32_t event, struct noc_span span, bool writes,
                                      struct map_place place)
{
    struct memory_faults *faults = ownership->faults;
    const struct extent *extent = place.extent;
    if (place.stray.size > 0) {
        return memory_faults_add(faults, (struct memory_fault){kind_of(faults, event, span, place), event, span,
                                                               place.stray, extent ? extent->region : INDEX_NONE,
                                                               !writes, .allowed = extent ? extent->size : 0});
    }
    ownership->met_unchecked |= extent != NULL && extent->kind == EXTENT_UNCHECKED;
    if (writes && extent != NULL && (extent->kind == EXTENT_INPUT || extent->kind == EXTENT_OUTPUT)) {
        note_tensor_write(ownership, event, span, extent);
    }
    return NULL;
}

/* There are few marks, so the statements take them in turn. */
uint8_t ownership_mark(struct ownership *ownership, struct memory_fault *read)
{
    if (read->mark == 0) {
        const uint32_t turn = ownership->marks_given++ % (uint32_t)__builtin_popcount(UNKNOWN_STRAY);
        read->mark = (uint8_t)((UNKNOWN_STRAY & -UNKNOWN_STRAY) << turn);
    }
    return read->mark;
}

/* Of the statements that share a mark, it takes the latest in the user's own kernel, and else the latest. */
struct memory_fault *ownership_use(struct ownership *ownership, uint8_t unknown_flags, enum value_use use,
                                   uint32_t user)
{
    const struct memory_faults *faults = ownership->faults;
    const uint64_t kernel = memory_faults_statement(faults, user) >> 32;
    struct memory_fault *best = NULL;
    bool is_own = false;
    for (struct memory_fault *read = faults->list; read < faults->list + arrlen(faults->list); read++) {
        const bool is_in_kernel = memory_faults_statement(faults, read->event) >> 32 == kernel;
        if ((read->mark & unknown_flags) && (is_in_kernel || !is_own)) {
            best = read;
            is_own = is_in_kernel;
        }
    }
    if (best == NULL || best->use != VALUE_UNUSED) {
        return NULL;
    }
    best->use = use;
    best->user = user;
    return best;
}
