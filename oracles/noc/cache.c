#include "oracles/noc/cache.h"

#include <string.h>

#include "base/memory.h"

enum { LINE_BYTES = 64 };

/* One core's use of a line. The members but `dirty` are events, or INDEX_NONE. */
struct stay {
    uint32_t first, last, store;
    uint32_t drop;    /* that ends it */
    uint32_t seen;    /* a wait that saw the store past the cache, which shows that it was written back */
    uint32_t awaited; /* the first such wait, which hangs unless a flush comes */
    uint64_t dirty;   /* a set of bytes */
};

struct dropper {
    uint32_t first, latest_discard;
};

/* Bytes that are in danger, the store that has a part in that, and the other event. */
struct hazard {
    uint64_t bytes;
    uint32_t store, other;
};

/* Those past the map's count keep their storage for the next run. */
struct noc_line {
    uint32_t memory, address;
    struct stay *stays;
    struct dropper *droppers; /* one for each core that has dropped the line */
    struct hazard lost;       /* stored, and perhaps discarded before they were written back */
    struct hazard outdated;   /* written past the cache, while a stored-to copy has their old values */
};

enum cache_fault { UNFLUSHED, NEVER_FLUSHED, DISCARDED, STALE, LEFT_OVER, OVERWRITTEN };

static const struct noc_violation faults[] = {
    [UNFLUSHED] =
        {VERDICT_DATA_RACE, "N-Q-2", "a store can still be in the cache when its bytes are read past the cache",
         "call flush_l2_cache_range() after the store, or store to the uncached view (add MEM_L1_UNCACHED_BASE)"},
    [NEVER_FLUSHED] = {VERDICT_DEADLOCK, "N-Q-2",
                       "a signal can stay in the cache for ever while a core polls the uncached view",
                       "call flush_l2_cache_line() after the store, or use one view on both sides"},
    [DISCARDED] = {VERDICT_CORRUPTION, "N-Q-2", "an invalidation can throw away a store whose bytes are read later",
                   "flush the line instead, or before invalidating it; keep other cores' data out of its 64 bytes"},
    [STALE] = {VERDICT_DATA_RACE, "N-Q-10", "a load can be served from a stale line of the cache",
               "call invalidate_l2_cache_range() once the data is there, or load from the uncached view (add "
               "MEM_L1_UNCACHED_BASE)"},
    [LEFT_OVER] = {VERDICT_LATENT, "N-Q-10",
                   "a load would be stale if an earlier program had left its line in the cache",
                   "call invalidate_l2_cache_range() once the data is there, or load from the uncached view (add "
                   "MEM_L1_UNCACHED_BASE)"},
    [OVERWRITTEN] = {VERDICT_CORRUPTION, "N-Q-11",
                     "a cached line can be written back over bytes that were written past the cache",
                     "use the uncached view (add MEM_L1_UNCACHED_BASE) for the store, or flush before that write and "
                     "invalidate after it; a line is 64 bytes"},
};

void noc_cache_start(struct noc_cache *cache, const struct noc_races *races, noc_cache_report *report, void *context)
{
    cache->races = races;
    cache->report = report;
    cache->context = context;
    memset(cache->used, 0, sizeof cache->used);
    index_map_clear(&cache->index);
}

void noc_cache_free(struct noc_cache *cache)
{
    for (size_t i = 0; i < arrlenu(cache->lines); i++) {
        arrfree(cache->lines[i].stays);
        arrfree(cache->lines[i].droppers);
    }
    arrfree(cache->lines);
    index_map_free(&cache->index);
}

static const struct noc_event *event_at(const struct noc_cache *cache, uint32_t event)
{
    return &cache->races->order->trace->events[event];
}

/* False if `first` is INDEX_NONE. */
static bool before(const struct noc_cache *cache, uint32_t first, uint32_t second)
{
    return first != INDEX_NONE && noc_order_precedes(cache->races->order, first, second);
}

/* NULL if the line has not been used, unless it `is_used` now. */
static struct noc_line *line_at(struct noc_cache *cache, uint32_t memory, uint32_t address, bool is_used)
{
    address -= address % LINE_BYTES;
    uint32_t index = index_map_get(&cache->index, noc_word_at(memory, address));
    if (index == INDEX_NONE && is_used) {
        index = (uint32_t)cache->index.count;
        index_map_put(&cache->index, noc_word_at(memory, address), index);
        if (index == arrlenu(cache->lines)) {
            arrput(cache->lines, (struct noc_line){0});
        }
        struct noc_line *line = &cache->lines[index];
        *line = (struct noc_line){memory, address, line->stays, line->droppers};
        ARRAY_CLEAR(line->stays);
        ARRAY_CLEAR(line->droppers);
        cache->used[memory] = true;
    }
    return index == INDEX_NONE ? NULL : &cache->lines[index];
}

/* The line's bytes from `start` up to `end`. */
static uint64_t bytes_of(const struct noc_line *line, uint32_t start, uint32_t end)
{
    start = start > line->address ? start : line->address;
    end = end < line->address + LINE_BYTES ? end : line->address + LINE_BYTES;
    return start < end ? UINT64_MAX >> (LINE_BYTES - (end - start)) << (start - line->address) : 0;
}

/* Does nothing if there are no `bytes`. */
static void report(const struct noc_cache *cache, enum cache_fault fault, const struct noc_line *line, uint64_t bytes,
                   uint32_t event, uint32_t other)
{
    if (bytes != 0) {
        const uint32_t first = (uint32_t)__builtin_ctzll(bytes), end = LINE_BYTES - (uint32_t)__builtin_clzll(bytes);
        struct noc_violation violation = faults[fault];
        violation.event = event;
        violation.other = other;
        violation.signal = INDEX_NONE;
        violation.span = (struct noc_span){line->memory, line->address + first, end - first};
        cache->report(cache->context, violation);
    }
}

static void bypass(struct noc_cache *cache, struct noc_line *line, uint32_t event, uint64_t bytes, bool writes)
{
    report(cache, OVERWRITTEN, line, writes ? 0 : bytes & line->outdated.bytes, line->outdated.store,
           line->outdated.other);
    for (size_t i = 0; i < arrlenu(line->stays); i++) {
        const struct stay *stay = &line->stays[i];
        if (stay->dirty == 0 || before(cache, stay->drop, event) || before(cache, stay->seen, event)) {
            continue;
        }
        if (writes) {
            report(cache, OVERWRITTEN, line, bytes, stay->store, event);
        } else if (event_at(cache, event)->kind != NOC_WAIT || before(cache, stay->store, event)) {
            report(cache, UNFLUSHED, line, bytes & stay->dirty & ~line->lost.bytes, stay->store, event);
        }
    }
}

/* Whether a copy of the line from before `write` can still be in the cache at `event`. */
static bool may_be_older(const struct noc_cache *cache, const struct noc_line *line, uint32_t write, uint32_t event)
{
    for (size_t i = 0; i < arrlenu(line->stays); i++) {
        if (!before(cache, line->stays[i].drop, event) && !before(cache, write, line->stays[i].first)) {
            return true;
        }
    }
    return false;
}

static bool was_dropped(const struct noc_cache *cache, const struct noc_line *line, uint32_t event)
{
    for (size_t i = 0; i < arrlenu(line->droppers); i++) {
        if (before(cache, line->droppers[i].first, event)) {
            return true;
        }
    }
    return false;
}

/* Holds a cached access against what has been written to its line past the cache. */
static void check_freshness(struct noc_cache *cache, struct noc_line *line, uint32_t event, uint64_t bytes, bool stores)
{
    const struct noc_use *writes = noc_races_writes(cache->races, line->memory, line->address);
    line->outdated.bytes = stores ? 0 : line->outdated.bytes;
    for (size_t i = 0; i < arrlenu(writes); i++) {
        const uint32_t write = writes[i].event;
        const uint64_t written = bytes_of(line, writes[i].start, writes[i].end) & (stores ? ~bytes : bytes);
        if (written == 0 || event_at(cache, write)->cached) {
            continue;
        }
        if (!before(cache, write, event)) {
            report(cache, OVERWRITTEN, line, stores ? written : 0, event, write); /* for a load, an ordinary race */
        } else if (!may_be_older(cache, line, write, event)) {
            report(cache, LEFT_OVER, line, stores || was_dropped(cache, line, event) ? 0 : written, event, write);
        } else if (stores) {
            /* Later stores may yet replace them all. */
            line->outdated = (struct hazard){line->outdated.bytes | written, event, write};
        } else {
            report(cache, STALE, line, written, event, write);
        }
    }
}

static struct stay *open_stay(const struct noc_cache *cache, struct noc_line *line, uint32_t event)
{
    for (size_t i = 0; i < arrlenu(line->stays); i++) {
        if (line->stays[i].drop == INDEX_NONE &&
            event_at(cache, line->stays[i].first)->core == event_at(cache, event)->core) {
            return &line->stays[i];
        }
    }
    arrput(line->stays, ((struct stay){event, event, INDEX_NONE, INDEX_NONE, INDEX_NONE, INDEX_NONE}));
    return &arrlast(line->stays);
}

static void use(struct noc_cache *cache, struct noc_line *line, uint32_t event, uint64_t bytes, bool stores)
{
    check_freshness(cache, line, event, bytes, stores);
    struct stay *stay = open_stay(cache, line, event);
    stay->last = event;
    if (!stores) {
        return;
    }
    stay->store = event;
    stay->seen = INDEX_NONE;
    stay->dirty |= bytes;
    for (size_t i = 0; i < arrlenu(line->droppers); i++) {
        const uint32_t discard = line->droppers[i].latest_discard;
        if (discard != INDEX_NONE && !before(cache, discard, event)) {
            line->lost = (struct hazard){line->lost.bytes | bytes, event, discard};
        }
    }
}

/* Whether `newer` would show all that `older` could. */
static bool supersedes(const struct noc_cache *cache, const struct noc_line *line, const struct stay *newer,
                       const struct stay *older)
{
    if (older == newer || (older->dirty & ~newer->dirty) || !before(cache, older->drop, newer->drop)) {
        return false;
    }
    const struct noc_use *writes = noc_races_writes(cache->races, line->memory, line->address);
    for (size_t i = 0; i < arrlenu(writes); i++) {
        const uint32_t write = writes[i].event;
        if (bytes_of(line, writes[i].start, writes[i].end) != 0 && !event_at(cache, write)->cached &&
            !before(cache, write, older->first) && !before(cache, older->drop, write)) {
            return false;
        }
    }
    return true;
}

/* Keeps the list short when a buffer is used over and over. */
static void forget_stays(const struct noc_cache *cache, struct noc_line *line, uint32_t drop)
{
    for (size_t older = arrlenu(line->stays); older-- > 0;) {
        for (size_t newer = arrlenu(line->stays); newer-- > older;) {
            if (line->stays[newer].drop == drop && supersedes(cache, line, &line->stays[newer], &line->stays[older])) {
                arrdel(line->stays, older);
                break;
            }
        }
    }
}

static void note_dropper(const struct noc_cache *cache, struct noc_line *line, uint32_t event)
{
    size_t own = 0;
    while (own < arrlenu(line->droppers) &&
           event_at(cache, line->droppers[own].first)->core != event_at(cache, event)->core) {
        own++;
    }
    if (own == arrlenu(line->droppers)) {
        arrput(line->droppers, ((struct dropper){event, INDEX_NONE}));
    }
    if (event_at(cache, event)->kind == NOC_DISCARD) {
        line->droppers[own].latest_discard = event;
    }
}

static void drop(struct noc_cache *cache, struct noc_line *line, uint32_t event)
{
    const bool discards = event_at(cache, event)->kind == NOC_DISCARD;
    report(cache, OVERWRITTEN, line, line->outdated.bytes, line->outdated.store, line->outdated.other);
    line->outdated.bytes = 0;
    for (size_t i = 0, count = arrlenu(line->stays); i < count; i++) {
        struct stay *stay = &line->stays[i];
        if (discards && stay->dirty != 0 && !before(cache, stay->drop, event) && !before(cache, stay->seen, event)) {
            line->lost = (struct hazard){line->lost.bytes | stay->dirty, stay->store, event};
        }
        if (stay->drop != INDEX_NONE || !(before(cache, stay->last, event) || before(cache, stay->store, event))) {
            continue;
        }
        if (stay->awaited != INDEX_NONE && (discards || before(cache, stay->awaited, event))) {
            report(cache, NEVER_FLUSHED, line, stay->dirty, stay->store, stay->awaited);
        }
        stay->drop = event;
        if (!before(cache, stay->last, event)) { /* its core's later loads bring the line back */
            const struct stay rest = {stay->first, stay->last, INDEX_NONE, INDEX_NONE, INDEX_NONE, INDEX_NONE};
            arrput(line->stays, rest);
        }
    }
    note_dropper(cache, line, event);
    forget_stays(cache, line, event);
}

static bool is_l1(struct noc_span span)
{
    return span.memory < NOC_FIRST_DRAM && span.address < NOC_FIRST_REGISTER;
}

void noc_cache_access(struct noc_cache *cache, uint32_t event, struct noc_span span, bool writes)
{
    const struct noc_event *at = event_at(cache, event);
    const bool drops = at->kind == NOC_FLUSH || at->kind == NOC_DISCARD, is_used = drops || at->cached;
    if (!is_l1(span) || !(is_used || cache->used[span.memory])) {
        return;
    }
    const uint32_t end = span.address + span.size;
    for (uint32_t address = span.address; address < end; address += LINE_BYTES - address % LINE_BYTES) {
        struct noc_line *line = line_at(cache, span.memory, address, is_used);
        if (line == NULL) {
            continue;
        }
        if (drops) {
            drop(cache, line, event);
            continue;
        }
        const uint64_t bytes = bytes_of(line, address, end);
        report(cache, DISCARDED, line, writes ? 0 : bytes & line->lost.bytes, line->lost.other, line->lost.store);
        line->lost.bytes &= writes ? ~bytes : UINT64_MAX;
        (at->cached ? use : bypass)(cache, line, event, bytes, writes);
    }
}

void noc_cache_waited(struct noc_cache *cache, uint32_t wait, bool refilled)
{
    const struct noc_event *at = event_at(cache, wait);
    struct noc_line *line = is_l1(at->span) && cache->used[at->span.memory]
                                ? line_at(cache, at->span.memory, at->span.address, false)
                                : NULL;
    for (size_t i = 0; line != NULL && i < arrlenu(line->stays); i++) {
        struct stay *stay = &line->stays[i];
        const bool stored = (stay->dirty & bytes_of(line, at->span.address, at->span.address + at->span.size)) != 0;
        if (refilled && stay->drop == INDEX_NONE && event_at(cache, stay->first)->core == at->core) {
            stay->first = wait;
        } else if (!at->cached && stored && before(cache, stay->store, wait) && stay->seen == INDEX_NONE) {
            stay->seen = wait;
            stay->awaited = stay->awaited != INDEX_NONE ? stay->awaited : wait;
        }
    }
    if (line != NULL && refilled) {
        note_dropper(cache, line, wait);
    }
}

void noc_cache_end(struct noc_cache *cache)
{
    for (size_t index = 0; index < cache->index.count; index++) {
        const struct noc_line *line = &cache->lines[index];
        report(cache, OVERWRITTEN, line, line->outdated.bytes, line->outdated.store, line->outdated.other);
        for (size_t i = 0; i < arrlenu(line->stays); i++) {
            const struct stay *stay = &line->stays[i];
            if (stay->drop == INDEX_NONE && stay->awaited != INDEX_NONE) {
                report(cache, NEVER_FLUSHED, line, stay->dirty, stay->store, stay->awaited);
            }
        }
    }
}
