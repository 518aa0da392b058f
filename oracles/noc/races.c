#include "oracles/noc/races.h"

#include "base/memory.h"

enum { BLOCK_BYTES = NOC_RACES_BLOCK_BYTES, RACES_MAX = 16, RECENT_READS = 4, UNSETTLED_MAX = 64 };

/* Those past the map's count keep their storage for the next run. */
struct noc_block {
    struct noc_use *writes, *reads;
};

void noc_races_start(struct noc_races *races, const struct noc_order *order)
{
    races->order = order;
    ARRAY_CLEAR(races->found);
    index_map_clear(&races->index);
    index_map_clear(&races->pairs);
    while (arrlenu(races->unsettled) < order->width) {
        arrput(races->unsettled, NULL);
    }
    for (uint32_t core = 0; core < order->width; core++) {
        ARRAY_CLEAR(races->unsettled[core]);
    }
}

void noc_races_free(struct noc_races *races)
{
    for (size_t i = 0; i < arrlenu(races->blocks); i++) {
        arrfree(races->blocks[i].writes);
        arrfree(races->blocks[i].reads);
    }
    for (size_t i = 0; i < arrlenu(races->unsettled); i++) {
        arrfree(races->unsettled[i]);
    }
    arrfree(races->blocks);
    arrfree(races->unsettled);
    arrfree(races->found);
    index_map_free(&races->index);
    index_map_free(&races->pairs);
}

static struct noc_block *block_at(struct noc_races *races, uint32_t memory, uint32_t address)
{
    const uint64_t key = noc_word_at(memory, address - address % BLOCK_BYTES);
    uint32_t index = index_map_get(&races->index, key);
    if (index == INDEX_NONE) {
        index = (uint32_t)races->index.count;
        index_map_put(&races->index, key, index);
        if (index == arrlenu(races->blocks)) {
            arrput(races->blocks, (struct noc_block){0});
        }
        ARRAY_CLEAR(races->blocks[index].writes);
        ARRAY_CLEAR(races->blocks[index].reads);
    }
    return &races->blocks[index];
}

static bool overlap(const struct noc_use *a, const struct noc_use *b)
{
    return a->start < b->end && b->start < a->end;
}

static void report(struct noc_races *races, struct noc_race race, uint32_t memory, const struct noc_use *a,
                   const struct noc_use *b)
{
    const struct noc_event *events = races->order->trace->events;
    const uint64_t one = (uint64_t)events[race.write].site << 4 | events[race.write].kind;
    const uint64_t other = (uint64_t)events[race.other].site << 4 | events[race.other].kind;
    const uint64_t key = one < other ? one << 32 ^ other : other << 32 ^ one;
    if (arrlenu(races->found) < RACES_MAX && index_map_get(&races->pairs, key) == INDEX_NONE) {
        const uint32_t start = a->start > b->start ? a->start : b->start;
        race.span = (struct noc_span){memory, start, (a->end < b->end ? a->end : b->end) - start};
        race.on_signal = a->signal || b->signal;
        index_map_put(&races->pairs, key, 0);
        arrput(races->found, race);
    }
}

static void append(struct noc_use **uses, struct noc_use use)
{
    struct noc_use *last = arrlenu(*uses) > 0 ? &arrlast(*uses) : NULL;
    if (last != NULL && last->event == use.event && last->end == use.start && last->signal == use.signal &&
        last->is_zeros == use.is_zeros) {
        last->end = use.end;
    } else {
        arrput(*uses, use);
    }
}

/* Takes the bytes of `cover` out of the use at `index`. */
static void cut_out(struct noc_use **uses, size_t index, const struct noc_use *cover)
{
    struct noc_use above = (*uses)[index];
    above.start = cover->end;
    if ((*uses)[index].start < cover->start) {
        (*uses)[index].end = cover->start;
        if (above.start < above.end) {
            arrput(*uses, above);
        }
    } else if (above.start < above.end) {
        (*uses)[index] = above;
    } else {
        arrdelswap(*uses, index);
    }
}

static bool copies_zeros(const struct noc_races *races, const struct noc_event *event)
{
    const struct noc_trace *trace = races->order->trace;
    if (event->kind != NOC_LAND || trace->transfers[event->transfer].kind != NOC_READ) {
        return false;
    }
    const struct noc_transfer *transfer = &trace->transfers[event->transfer];
    const struct noc_event *stages = &trace->events[transfer->issue + 1];
    for (const struct noc_event *stage = stages; stage < stages + transfer->stage_count; stage++) {
        if (stage->kind == NOC_FETCH &&
            (stage->span.memory >= NOC_FIRST_DRAM || stage->span.address < races->zeros_start ||
             stage->span.address + stage->span.size > races->zeros_end)) {
            return false;
        }
    }
    return true;
}

static bool reads_only_zeros(const struct noc_races *races, const struct noc_block *block, struct noc_use read)
{
    for (size_t i = 0; read.start < read.end && i < arrlenu(block->writes);) {
        const struct noc_use *write = &block->writes[i++];
        if (write->is_zeros && write->start <= read.start && read.start < write->end &&
            noc_order_precedes_in_place(races->order, write->event, read.event)) {
            read.start = write->end;
            i = 0;
        }
    }
    return read.start >= read.end;
}

/* Zeros that land on zeros change nothing, whenever they land. */
static void read_block(struct noc_races *races, uint32_t memory, struct noc_block *block, struct noc_use read)
{
    read.is_zeros = reads_only_zeros(races, block, read);
    for (struct noc_use *write = block->writes; write != NULL && write < block->writes + arrlen(block->writes);
         write++) {
        if (!overlap(write, &read)) {
            continue;
        }
        if (noc_order_precedes_in_place(races->order, write->event, read.event)) {
            read.displaces |= !write->consumed;
        } else if (!(read.is_zeros && write->is_zeros)) {
            report(races, (struct noc_race){NOC_UNORDERED, write->event, read.event, .displaces = write->displaces},
                   memory, write, &read);
        }
        write->consumed = true;
    }
    /* Looking at only the last few keeps a buffer that is read many times, and never written, cheap. */
    for (size_t i = arrlenu(block->reads), left = RECENT_READS; i-- > 0 && left-- > 0;) {
        const struct noc_use *old = &block->reads[i];
        if (old->start >= read.start && old->end <= read.end && old->is_zeros >= read.is_zeros &&
            noc_order_precedes(races->order, old->event, read.event)) {
            arrdelswap(block->reads, i);
        }
    }
    append(&block->reads, read);
}

static bool meets_data(const struct noc_use *uses, const struct noc_use *write)
{
    for (size_t i = 0; i < arrlenu(uses); i++) {
        if (!uses[i].is_zeros && overlap(&uses[i], write)) {
            return true;
        }
    }
    return false;
}

/* Zeros that take the place of data stand for it from then on, so other zeros must be ordered with them. */
static void write_block(struct noc_races *races, uint32_t memory, struct noc_block *block, struct noc_use write)
{
    write.is_zeros = write.is_zeros && !meets_data(block->reads, &write) && !meets_data(block->writes, &write);
    for (size_t i = arrlenu(block->reads); i-- > 0;) {
        const struct noc_use *read = &block->reads[i];
        if (!overlap(read, &write)) {
            continue;
        }
        if (!noc_order_precedes_in_place(races->order, read->event, write.event)) {
            if (read->is_zeros && write.is_zeros) {
                continue;
            }
            report(races, (struct noc_race){NOC_UNORDERED, write.event, read->event, .displaces = read->displaces},
                   memory, read, &write);
        }
        cut_out(&block->reads, i, &write);
    }
    for (size_t i = arrlenu(block->writes); i-- > 0;) {
        const struct noc_use *old = &block->writes[i];
        if (!overlap(old, &write)) {
            continue;
        }
        if (!noc_order_precedes_in_place(races->order, old->event, write.event)) {
            if ((old->signal && write.signal) || (old->is_zeros && write.is_zeros)) {
                continue;
            }
            report(races, (struct noc_race){NOC_UNORDERED, write.event, old->event, true}, memory, old, &write);
        }
        write.displaces |= !old->consumed;
        cut_out(&block->writes, i, &write);
    }
    append(&block->writes, write);
}

void noc_races_supersede(struct noc_races *races, uint32_t store, struct noc_span word)
{
    struct noc_use *writes = block_at(races, word.memory, word.address)->writes;
    for (struct noc_use *old = writes; old != NULL && old < writes + arrlen(writes); old++) {
        if (old->signal && old->start >= word.address && old->end <= word.address + word.size &&
            !noc_order_precedes(races->order, old->event, store)) {
            old->event = store;
        }
    }
}

void noc_races_access(struct noc_races *races, uint32_t event, struct noc_span span, enum noc_access access)
{
    const struct noc_event *actor = &races->order->trace->events[event];
    const struct noc_use whole = {span.address, span.address + span.size, event, access == NOC_SIGNALS,
                                  .is_zeros = access == NOC_WRITES && copies_zeros(races, actor)};
    for (struct noc_use use = whole; use.start < whole.end; use.start = use.end) {
        const uint32_t room = BLOCK_BYTES - use.start % BLOCK_BYTES;
        use.end = whole.end - use.start < room ? whole.end : use.start + room;
        (access == NOC_READS ? read_block : write_block)(races, span.memory, block_at(races, span.memory, use.start),
                                                         use);
    }
    if (races->order->strict && actor->kind == NOC_STORE && span.address < NOC_FIRST_REGISTER) {
        if (arrlenu(races->unsettled[actor->core]) == UNSETTLED_MAX) {
            arrdel(races->unsettled[actor->core], 0);
        }
        append(&races->unsettled[actor->core], whole);
    } else if (actor->kind == NOC_LOAD) {
        noc_races_read_back(races, actor->core, span);
    }
}

void noc_races_cache_hit(struct noc_races *races, uint32_t load, struct noc_span span, uint32_t filled)
{
    const struct noc_block *block = block_at(races, span.memory, span.address);
    const struct noc_use read = {span.address, span.address + span.size};
    for (size_t i = 0; i < arrlenu(block->writes); i++) {
        if (overlap(&block->writes[i], &read) && !noc_order_precedes(races->order, block->writes[i].event, filled)) {
            report(races, (struct noc_race){NOC_STALE_LINE, block->writes[i].event, load}, span.memory,
                   &block->writes[i], &read);
        }
    }
}

const struct noc_use *noc_races_writes(const struct noc_races *races, uint32_t memory, uint32_t address)
{
    const uint32_t index = index_map_get(&races->index, noc_word_at(memory, address - address % BLOCK_BYTES));
    return index == INDEX_NONE ? NULL : races->blocks[index].writes;
}

void noc_races_each_write(const struct noc_races *races,
                          void (*visit)(void *context, struct noc_span span, uint32_t event), void *context)
{
    for (const struct index_slot *slot = races->index.slots; slot < races->index.slots + races->index.capacity;
         slot++) {
        const struct noc_use *writes =
            slot->generation == races->index.generation ? races->blocks[slot->value].writes : NULL;
        for (size_t i = 0; i < arrlenu(writes); i++) {
            const struct noc_span span = {noc_word_span(slot->key).memory, writes[i].start,
                                          writes[i].end - writes[i].start};
            visit(context, span, writes[i].event);
        }
    }
}

void noc_races_read_back(struct noc_races *races, uint32_t core, struct noc_span span)
{
    struct noc_use *stores = races->unsettled[core];
    if (arrlenu(stores) > 0 && (arrlast(stores).end - 1) / 4 == span.address / 4) {
        ARRAY_CLEAR(stores);
    }
}

void noc_races_fence(struct noc_races *races, uint32_t core)
{
    ARRAY_CLEAR(races->unsettled[core]);
}

void noc_races_hand_over(struct noc_races *races, uint32_t event, struct noc_span span)
{
    const struct noc_use *stores = races->unsettled[races->order->trace->events[event].core];
    const struct noc_use handed = {span.address, span.address + span.size};
    for (size_t i = 0; i < arrlenu(stores); i++) {
        if (overlap(&stores[i], &handed)) {
            report(races, (struct noc_race){NOC_STORE_OVERTAKEN, stores[i].event, event}, span.memory, &stores[i],
                   &handed);
        }
    }
}
