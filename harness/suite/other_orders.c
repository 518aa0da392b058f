#include "harness/suite/other_orders.h"

#include "base/memory.h"

#define SOFT_RESET_REGISTER 0xFFB121B0U

enum { SOFT_RESET_TRISCS = 7 << 12 };
enum { STEPS_MAX = 1 << 28, COMPARED_BYTES = 4096, TRISCS = 3 };

/* Each is next to its reverse. */
static const struct {
    uint8_t threads[TRISCS];
    const char *how;
} priorities[] = {
    {{THREAD_UNPACK, THREAD_MATH, THREAD_PACK}, "unpack runs ahead of math, and math of pack"},
    {{THREAD_PACK, THREAD_MATH, THREAD_UNPACK}, "pack runs ahead of math, and math of unpack"},
    {{THREAD_MATH, THREAD_UNPACK, THREAD_PACK}, "math runs ahead of unpack, and unpack of pack"},
    {{THREAD_PACK, THREAD_UNPACK, THREAD_MATH}, "pack runs ahead of unpack, and unpack of math"},
    {{THREAD_UNPACK, THREAD_PACK, THREAD_MATH}, "unpack runs ahead of pack, and pack of math"},
    {{THREAD_MATH, THREAD_PACK, THREAD_UNPACK}, "math runs ahead of pack, and pack of unpack"},
};

void other_orders_free(struct other_orders *orders)
{
    for (size_t i = 0; i < OTHER_ORDER_COUNT; i++) {
        system_free(orders->orders[i].system);
        arrfree(orders->orders[i].packed);
    }
}

/* The RISCs go first. A queue then runs on until it must wait, which takes it as far ahead as it can get. */
static uint32_t choose(void *context, uint32_t ready)
{
    struct other_order *order = context;
    for (size_t i = 0; i < TRISCS; i++) {
        if (ready >> (CORE_TRISC0 + order->threads[i]) & 1) {
            return CORE_TRISC0 + order->threads[i];
        }
    }
    for (size_t i = 0; i < TRISCS && !(ready >> order->running_queue & 1); i++) {
        order->running_queue = CORE_QUEUE0 + order->threads[i];
    }
    return order->running_queue;
}

static void note_packed(void *context, struct noc_span span)
{
    struct other_order *order = context;
    if (arrlenu(order->packed) > 0 && arrlast(order->packed).address + arrlast(order->packed).size == span.address) {
        arrlast(order->packed).size += span.size;
    } else {
        arrput(order->packed, span);
    }
}

static void run(struct other_order *order, struct system *real)
{
    const struct tile *tile = real->tiles;
    if (!order->system) {
        struct core_place *places = NULL;
        system_add_compute_cores(&places, real->shared.facts.chip, tile->worker);
        order->system = system_new(&(struct system_topology){real->shared.facts, places, (uint32_t)arrlenu(places)});
        arrfree(places);
    }
    struct system *system = order->system;
    const struct noc_span reset = {tile->worker, SOFT_RESET_REGISTER, sizeof(uint32_t)};
    uint32_t held = 0, really_held = 0;
    system_reset(system);
    system->storage.backing = &real->storage;
    /* Every plain copy releases a bank of SrcB that it never waits for, and counts on the unpacker being quicker. */
    system_attach(system, &(struct system_policy){order, .choose = choose, .releases_wait = true},
                  &(struct system_observer){order, .packer_writes = note_packed});
    tile_copy_coprocessor(system->tiles, tile);
    system_read(system, reset, &held);
    system_read(real, reset, &really_held);
    held &= really_held | ~(uint32_t)SOFT_RESET_TRISCS;
    system_write(system, reset, &held);
    ARRAY_CLEAR(order->packed);
    order->running_queue = CORE_TRISC0;
    order->is_cut = system_run(system, STEPS_MAX) == SYSTEM_BUDGET;
}

void other_orders_run(struct other_orders *orders, struct system *system, uint64_t seed)
{
    for (size_t i = 0; i < OTHER_ORDER_COUNT; i++) {
        const size_t row = seed % COUNT_OF(priorities) ^ i;
        orders->orders[i].threads = priorities[row].threads;
        orders->orders[i].how = priorities[row].how;
        run(&orders->orders[i], system);
    }
}

bool other_order_differs(struct other_order *order, struct system *system, uint32_t *address)
{
    uint8_t bytes[2][COMPARED_BYTES], unknown_flags[2][COMPARED_BYTES];
    for (const struct noc_span *span = order->packed; span < order->packed + arrlen(order->packed); span++) {
        for (uint32_t done = 0; done < span->size; done += COMPARED_BYTES) {
            const uint32_t size = span->size - done < COMPARED_BYTES ? span->size - done : COMPARED_BYTES;
            const struct noc_span piece = {span->memory, span->address + done, size};
            storage_read_flagged(&order->system->storage, piece, bytes[0], unknown_flags[0]);
            storage_read_flagged(&system->storage, piece, bytes[1], unknown_flags[1]);
            for (uint32_t i = 0; memcmp(bytes[0], bytes[1], size) != 0 && i < size; i++) {
                if (bytes[0][i] != bytes[1][i] && !(unknown_flags[0][i] && unknown_flags[1][i])) {
                    *address = piece.address + i;
                    return true;
                }
            }
        }
    }
    return false;
}
