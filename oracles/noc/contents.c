#include "oracles/noc/contents.h"

#include <string.h>

#include "base/memory.h"

static const char check_operands[] =
    "check the transfer's addresses and length, and the address generator or accessor that gave them";

static struct noc_violation wrong(uint32_t event, struct noc_span span, const char *what)
{
    return (struct noc_violation){VERDICT_WRONG_RESULT, "N-DATA-1", what, check_operands, event,
                                  INDEX_NONE,           INDEX_NONE, span};
}

struct noc_violation noc_astray_violation(uint32_t event, struct noc_span span)
{
    return wrong(event, span, "a transfer's address is neither in a worker's L1 nor in DRAM");
}

static int order_of(uint64_t first, uint64_t second)
{
    return (first > second) - (first < second);
}

static uint64_t key_of(struct noc_span span)
{
    return (uint64_t)span.memory << 32 | span.address;
}

static int compare_deliveries(const void *left, const void *right)
{
    const struct noc_delivery *a = left, *b = right;
    const int by_place = order_of(key_of(a->span), key_of(b->span));
    return by_place != 0 ? by_place : order_of(a->entry, b->entry);
}

void noc_deliveries_sort(struct noc_delivery *deliveries, size_t count)
{
    if (count > 0) {
        qsort(deliveries, count, sizeof *deliveries, compare_deliveries);
    }
}

void noc_contents_start(struct noc_contents *contents, const struct noc_delivery *deliveries, size_t count)
{
    contents->deliveries = deliveries;
    contents->count = count;
    contents->longest = 0;
    for (size_t i = 0; i < count; i++) {
        contents->longest = deliveries[i].span.size > contents->longest ? deliveries[i].span.size : contents->longest;
    }
    ARRAY_CLEAR(contents->mismatches);
    ARRAY_CLEAR(contents->arrivals);
}

void noc_contents_free(struct noc_contents *contents)
{
    arrfree(contents->mismatches);
    arrfree(contents->arrivals);
}

/* No earlier delivery can reach the span. */
static size_t first_in_reach(const struct noc_contents *contents, struct noc_span span)
{
    span.address -= span.address < contents->longest ? span.address : contents->longest;
    size_t low = 0, high = contents->count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (key_of(contents->deliveries[middle].span) < key_of(span)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static uint32_t common_prefix(const uint8_t *a, const uint8_t *b, uint32_t size)
{
    uint32_t same = memcmp(a, b, size) == 0 ? size : 0;
    while (same < size && a[same] == b[same]) {
        same++;
    }
    return same;
}

bool noc_contents_land(struct noc_contents *contents, uint32_t event, struct noc_span span, const uint8_t *bytes,
                       bool guarded, struct noc_violation *violation)
{
    /* As offsets in the span: all before `explained` is expected, and `due` is right from there up to `agreed`. */
    uint32_t explained = 0, agreed = 0;
    const struct noc_delivery *due = NULL;
    for (size_t i = first_in_reach(contents, span);
         i < contents->count && key_of(contents->deliveries[i].span) < key_of(span) + span.size; i++) {
        const struct noc_delivery *delivery = &contents->deliveries[i];
        if (!noc_spans_overlap(delivery->span, span)) {
            continue;
        }
        const uint32_t skipped = span.address > delivery->span.address ? span.address - delivery->span.address : 0;
        const uint32_t start = delivery->span.address + skipped - span.address;
        const uint32_t left = delivery->span.size - skipped, size = left < span.size - start ? left : span.size - start;
        const uint32_t same = common_prefix(bytes + start, delivery->bytes + skipped, size);
        guarded = true;
        if (same == size) {
            arrput(contents->arrivals, ((struct noc_arrival){(uint32_t)i, skipped, skipped + size}));
            explained = start <= explained && start + size > explained ? start + size : explained;
        } else if (start <= explained && (due == NULL || start + same > agreed)) {
            due = delivery;
            agreed = start + same;
        }
    }
    if (!guarded || explained == span.size) {
        return false;
    }
    due = agreed >= explained ? due : NULL;
    const uint32_t at = due != NULL ? agreed : explained;
    arrput(contents->mismatches, ((struct noc_mismatch){event, due, true, bytes[at]}));
    *violation = wrong(event, (struct noc_span){span.memory, span.address + at, span.size - at},
                       due != NULL ? "a transfer delivers the wrong bytes" : "a transfer lands where none should");
    return true;
}

static int compare_arrivals(const void *left, const void *right)
{
    const struct noc_arrival *a = left, *b = right;
    return order_of((uint64_t)a->delivery << 32 | a->start, (uint64_t)b->delivery << 32 | b->start);
}

/* A transfer that falls short ends just before what is missing. */
static uint32_t nearest_landing(const struct noc_trace *trace, struct noc_span missing, uint32_t otherwise)
{
    uint64_t least = UINT64_MAX;
    for (uint32_t i = 0; i < arrlenu(trace->events); i++) {
        const struct noc_event *event = &trace->events[i];
        const uint64_t end = key_of(event->span) + event->span.size, start = key_of(missing);
        const uint64_t distance = end > start ? end - start : start - end;
        if ((event->kind == NOC_LAND || event->kind == NOC_APPLY) && distance <= least) {
            least = distance;
            otherwise = i;
        }
    }
    return otherwise;
}

bool noc_contents_end(struct noc_contents *contents, const struct noc_trace *trace, uint32_t exit,
                      struct noc_violation *violation)
{
    const size_t count = arrlenu(contents->arrivals);
    if (count > 0) {
        qsort(contents->arrivals, count, sizeof *contents->arrivals, compare_arrivals);
    }
    /* Bytes that went wrong are missing too, and have a better witness. */
    for (size_t i = 0, next = 0; arrlenu(contents->mismatches) == 0 && i < contents->count; i++) {
        const struct noc_delivery *delivery = &contents->deliveries[i];
        uint32_t arrived = 0, resumes = delivery->span.size;
        for (; next < count && contents->arrivals[next].delivery == i; next++) {
            const struct noc_arrival arrival = contents->arrivals[next];
            if (arrival.start <= arrived) {
                arrived = arrival.end > arrived ? arrival.end : arrived;
            } else if (arrival.start < resumes) {
                resumes = arrival.start;
            }
        }
        if (arrived < delivery->span.size) {
            const struct noc_span missing = {delivery->span.memory, delivery->span.address + arrived,
                                             resumes - arrived};
            *violation = wrong(nearest_landing(trace, missing, exit), missing, "expected bytes never arrive");
            arrput(contents->mismatches, ((struct noc_mismatch){violation->event, delivery}));
            return true;
        }
    }
    return false;
}
