#include "oracles/memory/unwritten.h"

#include <string.h>

#include "base/memory.h"
#include "base/unknown_flags.h"

enum { JUNK = UNKNOWN_UNWRITTEN | UNKNOWN_STRAY, CHUNK_BYTES = 1024, STEPS_MAX = 1 << 20, HOPS_MAX = 64 };

void unwritten_start(struct unwritten *unwritten, struct ownership *ownership, const struct noc_races *races,
                     struct unwritten_witness witness)
{
    unwritten->ownership = ownership;
    unwritten->races = races;
    unwritten->witness = witness;
    unwritten->has_unjudged_output = false;
    index_map_clear(&unwritten->writers);
    index_map_clear(&unwritten->setters);
    ARRAY_CLEAR(unwritten->steps);
}

void unwritten_free(struct unwritten *unwritten)
{
    index_map_free(&unwritten->writers);
    index_map_free(&unwritten->setters);
    arrfree(unwritten->steps);
}

static uint8_t flags_of(const struct unwritten *unwritten, struct noc_span span, uint8_t *each)
{
    return unwritten->witness.flags(unwritten->witness.context, span, each);
}

static struct noc_span chunk_of(struct noc_span span, uint32_t done)
{
    return (struct noc_span){span.memory, span.address + done,
                             span.size - done < CHUNK_BYTES ? span.size - done : CHUNK_BYTES};
}

/* The first run of such bytes, within one chunk. The span has one. */
static struct noc_span first_unwritten(const struct unwritten *unwritten, struct noc_span span)
{
    uint8_t each[CHUNK_BYTES];
    uint32_t done = 0, first = 0;
    while (!(flags_of(unwritten, chunk_of(span, done), each) & UNKNOWN_UNWRITTEN)) {
        done += CHUNK_BYTES;
    }
    while (!(each[first] & UNKNOWN_UNWRITTEN)) {
        first++;
    }
    uint32_t end = first;
    while (end < chunk_of(span, done).size && (each[end] & UNKNOWN_UNWRITTEN)) {
        end++;
    }
    return (struct noc_span){span.memory, span.address + done + first, end - first};
}

void unwritten_access(struct unwritten *unwritten, uint32_t event, struct noc_span span, bool writes,
                      const struct extent *extent)
{
    const struct noc_trace *trace = unwritten->ownership->faults->trace;
    const struct noc_event *at = &trace->events[event];
    if (writes && extent != NULL && extent->kind >= EXTENT_INPUT && extent->kind <= EXTENT_RESULT) {
        index_map_put(&unwritten->writers, extent->region, event);
    }
    /* The trace has all else. A packer has already written when it is seen to. */
    if ((noc_is_stage(at) ? noc_is_local(&trace->transfers[at->transfer]) : !writes) &&
        arrlenu(unwritten->steps) < STEPS_MAX && (flags_of(unwritten, span, NULL) & UNKNOWN_UNWRITTEN)) {
        const struct unwritten_step step = {event, writes ? span : first_unwritten(unwritten, span), writes};
        arrput(unwritten->steps, step);
    }
}

void unwritten_change(struct unwritten *unwritten, uint32_t event, noc_word word)
{
    if ((uint32_t)word < NOC_FIRST_REGISTER &&
        (flags_of(unwritten, (struct noc_span){(uint32_t)(word >> 32), (uint32_t)word, 1}, NULL) & UNKNOWN_UNWRITTEN)) {
        index_map_put(&unwritten->setters, event, 0);
    }
}

/* Nothing but the wait itself orders it after those changes, so in some schedule it sees the word before them. */
void unwritten_wait(struct unwritten *unwritten, uint32_t wait, const uint32_t *needed, size_t count)
{
    struct memory_faults *faults = unwritten->ownership->faults;
    for (size_t i = 0; i < count; i++) {
        if (index_map_get(&unwritten->setters, needed[i]) != INDEX_NONE) {
            memory_faults_add(faults, (struct memory_fault){UNWRITTEN_POLLED, wait, faults->trace->events[wait].span,
                                                            .region = INDEX_NONE});
        }
    }
}

void unwritten_steer(struct unwritten *unwritten, uint32_t event, uint8_t unknown_flags, enum value_use use)
{
    struct memory_faults *faults = unwritten->ownership->faults;
    if (unknown_flags & UNKNOWN_STRAY) {
        ownership_use(unwritten->ownership, unknown_flags, use, event);
    } else if (unknown_flags & UNKNOWN_UNWRITTEN) {
        memory_faults_add(faults, (struct memory_fault){UNWRITTEN_STEERS, event, faults->trace->events[event].span,
                                                        .region = INDEX_NONE, .use = use});
    }
}

/* INDEX_NONE if nothing in this run wrote the byte. `*end` is where that may change. */
static uint32_t last_writer(const struct unwritten *unwritten, uint32_t memory, uint32_t address, uint32_t *end)
{
    const struct noc_use *writes = noc_races_writes(unwritten->races, memory, address);
    uint32_t writer = INDEX_NONE;
    *end = address - address % NOC_RACES_BLOCK_BYTES + NOC_RACES_BLOCK_BYTES;
    for (const struct noc_use *write = writes; write < writes + arrlen(writes); write++) {
        const bool covers = write->start <= address && address < write->end;
        const uint32_t edge = covers ? write->end : write->start;
        writer = covers ? write->event : writer;
        *end = edge > address && edge < *end ? edge : *end;
    }
    return writer;
}

/* What a kernel has only fetched into its L1 is no result. */
static bool is_fetched(const struct noc_trace *trace, uint32_t event)
{
    return noc_is_stage(&trace->events[event]) && trace->transfers[trace->events[event].transfer].kind == NOC_READ;
}

/* The bytes are elements, and have one writer and the same marks. */
static void judge_bytes(struct unwritten *unwritten, const struct extent *extent, struct noc_span bytes,
                        uint8_t unknown_flags, uint32_t writer, uint32_t exit)
{
    struct memory_faults *faults = unwritten->ownership->faults;
    const uint32_t latest = index_map_get(&unwritten->writers, extent->region);
    struct memory_fault fault = {UNWRITTEN_IN_OUTPUT, writer, bytes, .region = extent->region, .use = VALUE_IN_OUTPUT};
    if (writer == INDEX_NONE) {
        fault.kind = OUTPUT_NOT_WRITTEN;
        fault.event = latest != INDEX_NONE ? latest : exit;
    } else if (unknown_flags & UNKNOWN_STRAY) {
        struct memory_fault *read = ownership_use(unwritten->ownership, unknown_flags, VALUE_IN_OUTPUT, writer);
        if (read != NULL) {
            read->reached = bytes;
            read->reached_region = extent->region;
        }
        return;
    }
    struct memory_fault *kept = memory_faults_add(faults, fault);
    kept->count += kept->region == extent->region ? bytes.size : 0;
}

static void judge_chunk(struct unwritten *unwritten, const struct extent *extent, struct noc_span chunk, uint32_t exit)
{
    const struct noc_trace *trace = unwritten->ownership->faults->trace;
    uint8_t each[CHUNK_BYTES];
    bool padding[CHUNK_BYTES] = {0};
    flags_of(unwritten, chunk, each);
    const bool is_known = unwritten->witness.padding(unwritten->witness.context, extent->region, chunk, padding);
    for (uint32_t first = 0, last; first < chunk.size; first = last) {
        last = first + 1;
        if (padding[first] || !(each[first] & JUNK)) {
            continue;
        }
        uint32_t end;
        const uint32_t writer = last_writer(unwritten, chunk.memory, chunk.address + first, &end);
        while (last < chunk.size && chunk.address + last < end && !padding[last] && each[last] == each[first]) {
            last++;
        }
        if (writer == INDEX_NONE ? extent->kind != EXTENT_OUTPUT
                                 : extent->kind == EXTENT_RESULT && is_fetched(trace, writer)) {
            continue;
        }
        if (is_known) {
            judge_bytes(unwritten, extent, (struct noc_span){chunk.memory, chunk.address + first, last - first},
                        each[first], writer, exit);
        } else {
            unwritten->has_unjudged_output = true;
        }
    }
}

void unwritten_judge_outputs(struct unwritten *unwritten, uint32_t exit)
{
    const struct memory_map *map = unwritten->ownership->faults->map;
    for (uint32_t memory = 0; memory < MAP_MEMORIES; memory++) {
        const struct extent *extents = map->extents[memory];
        for (const struct extent *extent = extents; extent < extents + arrlen(extents); extent++) {
            const struct noc_span span = {memory, extent->address, extent->size};
            if (extent->kind != EXTENT_OUTPUT && index_map_get(&unwritten->writers, extent->region) == INDEX_NONE) {
                continue;
            }
            for (uint32_t done = 0; done < span.size; done += CHUNK_BYTES) {
                if (flags_of(unwritten, chunk_of(span, done), NULL) & JUNK) {
                    judge_chunk(unwritten, extent, chunk_of(span, done), exit);
                }
            }
        }
    }
}

/* The latest event before that time that wrote the span's first byte; INDEX_NONE if there is none. */
static uint32_t writer_before(const struct unwritten *unwritten, struct noc_span span, uint32_t time)
{
    const struct noc_trace *trace = unwritten->ownership->faults->trace;
    const struct noc_span byte = {span.memory, span.address, 1};
    uint32_t best = INDEX_NONE, best_time = 0;
    const size_t events = arrlenu(trace->events);
    for (size_t i = 0; i < events + arrlenu(unwritten->steps); i++) {
        const struct unwritten_step *step = i < events ? NULL : &unwritten->steps[i - events];
        const struct noc_event *at = &trace->events[step ? step->event : i];
        if ((step ? step->writes : at->kind == NOC_STORE || at->kind == NOC_LAND) && at->time < time &&
            at->time > best_time && noc_spans_overlap(byte, step ? step->span : at->span)) {
            best = (uint32_t)(at - trace->events);
            best_time = at->time;
        }
    }
    return best;
}

/* The latest read of marked bytes by the core that made the event or, for a packer's, by an unpacker beside it. */
static const struct unwritten_step *operand_of(const struct unwritten *unwritten, uint32_t event)
{
    const struct noc_event *events = unwritten->ownership->faults->trace->events, *user = &events[event];
    for (size_t i = arrlenu(unwritten->steps); i-- > 0;) {
        const struct unwritten_step *step = &unwritten->steps[i];
        const struct noc_event *read = &events[step->event];
        if (!step->writes && read->time < user->time &&
            (noc_is_stage(user) ? noc_is_stage(read) && read->span.memory == user->span.memory
                                : read->core == user->core)) {
            return step;
        }
    }
    return NULL;
}

/* Goes back over a transfer's landing to its fetch. False for an inline write. */
static bool follow_transfer(const struct noc_trace *trace, uint32_t landing, struct unwritten_origin *origin)
{
    const struct noc_event *events = trace->events;
    const struct noc_transfer *transfer = &trace->transfers[events[landing].transfer];
    const struct noc_span whole = events[transfer->kind == NOC_READ ? transfer->issue + 1 : transfer->issue].span;
    for (uint32_t stage = transfer->issue + 1; stage < landing; stage++) {
        if (events[stage].kind == NOC_FETCH) {
            origin->read = origin->last = stage;
            origin->span.memory = events[stage].span.memory;
            origin->span.address += events[stage].span.address - whole.address;
            return true;
        }
    }
    return false;
}

struct unwritten_origin unwritten_find_origin(const struct unwritten *unwritten, const struct memory_fault *fault)
{
    const struct noc_trace *trace = unwritten->ownership->faults->trace;
    struct unwritten_origin origin = {INDEX_NONE, fault->event, fault->span, true};
    for (uint32_t hops = 0, event = fault->event; event != INDEX_NONE; hops++) {
        const struct noc_event *at = &trace->events[event];
        const bool is_copy = noc_is_stage(at) && !noc_is_local(&trace->transfers[at->transfer]);
        const struct unwritten_step *operand = is_copy ? NULL : operand_of(unwritten, event);
        if (operand != NULL) {
            origin = (struct unwritten_origin){operand->event, operand->event, operand->span};
        }
        if (hops == HOPS_MAX || (is_copy ? !follow_transfer(trace, event, &origin) : operand == NULL)) {
            return (struct unwritten_origin){INDEX_NONE, event};
        }
        event = writer_before(unwritten, origin.span, trace->events[origin.read].time);
    }
    return origin;
}
