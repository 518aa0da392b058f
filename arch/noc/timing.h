/* timing.h: a cost model, which gives each event of one traced run a cycle. It follows the run and never steers it: an
 * event comes as early as its core's instructions, the signals that it waited for and the NoC's distances allow. It is
 * off unless noc_timing_start was called, and while it is off these functions do nothing. The network owns it. */
#ifndef LLKFUZZ_ARCH_NOC_TIMING_H
#define LLKFUZZ_ARCH_NOC_TIMING_H

#include "arch/noc/network.h"

/* An unpacker's or a packer's. Like the other costs (timing.c), it is a round figure and no measurement. */
enum { TIMING_UNIT_BYTES_PER_CYCLE = 32 };

struct noc_moment {
    uint64_t ready; /* for a core's event: when the core came to it, and began to wait */
    uint64_t cycle;
};

/* For the next run, of which there may be only one. */
void noc_timing_start(struct noc_network *network, uint32_t core_count);
void noc_timing_free(struct noc_network *network);

struct noc_moment noc_timing_of(struct noc_network *network, uint32_t event);
uint64_t noc_timing_now(struct noc_network *network, uint32_t core);
/* Of any core or stage so far. */
uint64_t noc_timing_latest(struct noc_network *network);

/* The core has run so many more instructions. */
void noc_timing_run(struct noc_network *network, uint32_t core, uint32_t instructions);
/* The event, which is a stage or its core's newest, takes so much longer. */
void noc_timing_prolong(struct noc_network *network, uint32_t event, uint32_t cycles);
/* A core's newest event comes no earlier than `cycle`. */
void noc_timing_delay(struct noc_network *network, uint32_t event, uint64_t cycle);
/* Every core waits for the latest. */
void noc_timing_join(struct noc_network *network);

#endif
