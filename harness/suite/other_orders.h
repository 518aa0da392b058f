/* other_orders.h: runs a kernel that is about to start in other orders of its threads, each on a copy of the tile, so
 * that what its packers write can be held against the real run. `struct other_orders orders = {0}` has run nothing. */
#ifndef LLKFUZZ_HARNESS_SUITE_OTHER_ORDERS_H
#define LLKFUZZ_HARNESS_SUITE_OTHER_ORDERS_H

#include "arch/system.h"

enum { OTHER_ORDER_COUNT = 2 };

struct other_orders {
    struct other_order {
        struct system *system;
        const char *how; /* "the pack thread runs first whenever it can" */
        bool is_cut;     /* it was still running at its bound */
        /* The rest is private. */
        const uint8_t *threads;
        uint32_t running_queue;
        struct noc_span *packed; /* stb_ds array */
    } orders[OTHER_ORDER_COUNT];
};

void other_orders_free(struct other_orders *orders);

/* `system` has one tile, whose TRISCs have just left reset. The seed picks one of the orders; the next is its reverse.
 */
void other_orders_run(struct other_orders *orders, struct system *system, uint64_t seed);
/* Whether a known byte that the order's packers wrote is another in `system`, and the first such. */
bool other_order_differs(struct other_order *order, struct system *system, uint32_t *address);

#endif
