/* dm_core.h: what a data-movement core of Quasar's has beyond the other chips' (arch/noc/machine.h): RV64 with atomics,
 * a hart id, two views of L1, three command buffers of its own, and the worker's tile counters. The cache holds no
 * values here. Accesses say which view they took, and oracles/noc/cache.h judges them. The machine owns this part of
 * each core. */
#ifndef LLKFUZZ_ARCH_QUASAR_DM_CORE_H
#define LLKFUZZ_ARCH_QUASAR_DM_CORE_H

#include "arch/noc/machine.h"

enum { DM_CORE_LINE_BYTES = 64 };

void dm_core_attach(struct noc_machine *machine, uint32_t core, uint32_t hart);
/* These two take NULL. */
void dm_core_reset(struct dm_core *dm_core);
void dm_core_free(struct dm_core *dm_core);

/* hart_run for the running core. */
enum hart_stop dm_core_run(struct noc_machine *machine, uint32_t *steps_left);
/* Whether the core stands at a barrier that another core's transfer holds up, whatever its own count says. */
bool dm_core_is_held(struct noc_machine *machine, uint32_t core);

/* The running core sends what one of the worker's own command buffers holds (N-Q-4). */
enum bus_reply dm_core_send_mapped(struct noc_machine *machine, uint32_t buffer, const uint32_t *registers);

/* Whether one of its command buffers is set to a transaction id other than 0. */
bool dm_core_has_id_set(const struct dm_core *dm_core);

/* The rest is for looking ahead. Where the model keeps what the core finds at `address`: in L1, or in a register that
 * holds a signal. INDEX_NONE for anything else. */
uint32_t dm_core_place(const struct noc_machine *machine, const struct noc_core *core, uint32_t address);
/* A register that holds no signal; false for any other address. */
bool dm_core_peek(const struct noc_machine *machine, const struct noc_core *core, uint32_t address, uint32_t *value);

struct dm_core_drop {
    uint32_t line; /* its address */
    bool writes_back;
};

/* Whether a store takes a line out of the cache. */
bool dm_core_drops_line(uint32_t address, uint64_t value, struct dm_core_drop *drop);

#endif
