/* flight.h: what the network remembers of a transfer between issuing it (network.c) and performing its stages
 * (stages.c). Private to arch/noc/. */
#ifndef LLKFUZZ_ARCH_NOC_FLIGHT_H
#define LLKFUZZ_ARCH_NOC_FLIGHT_H

#include "arch/noc/network.h"

struct noc_flight {
    struct noc_request request; /* without its receivers */
    uint32_t worker;
    uint32_t departure;    /* the last stage at the sender */
    uint32_t first_effect; /* in `effects`: for each receiver, the stage that completes the work there */
    uint32_t stages_left;
    uint8_t *payload; /* from its fetch to its last stage */
    bool has_flags;   /* the payload's unknown flags follow it */
};

/* One for each event. */
struct noc_progress {
    uint32_t causes_left;
    uint32_t first_waiter;
};

struct noc_waiter {
    uint32_t stage, next;
};

static inline bool find_signal(const struct noc_network *network, struct noc_span span, uint32_t *address)
{
    const struct system_policy *policy = network->policy;
    return policy->find_signal != NULL && policy->find_signal(policy->context, span, address);
}

#endif
