/* coprocessor.h: a worker's Tensix coprocessor, as six of the machine's cores: the unpack, math and pack RISCs, and
 * then the queue of each, which acts apart from its RISC. They share the worker's L1 and stream registers with the
 * other cores. An unpacker's read and a packer's write are stages, which only a wait for that unit orders. Inside the
 * coprocessor the order is the kindest one (arch/compute.h). The machine owns its coprocessors. */
#ifndef LLKFUZZ_ARCH_NOC_COPROCESSOR_H
#define LLKFUZZ_ARCH_NOC_COPROCESSOR_H

#include "arch/noc/machine.h"
#include "base/outcome.h"

/* Makes a coprocessor of the six cores from `first` on, which have their worker and code. */
void noc_coprocessor_attach(struct noc_machine *machine, uint32_t first);

/* For when nothing can move. The first lets each RISC run ahead of its queue. The second lets a bank be handed over by
 * the side that does not own it, where no thread waits for another core. True if they have woken a core. */
bool noc_coprocessors_run_ahead(struct noc_machine *machine);
bool noc_coprocessors_lose_patience(struct noc_machine *machine);

/* What a core at NOC_BLOCKED waits for, as "SrcA to be filled"; NULL if it only waits for its own RISC or queue. */
const char *noc_coprocessor_waits_for(const struct noc_machine *machine, uint32_t index);
/* The same as a kind. For a section of Dest, `*is_passed_over` says whether the other thread has waited for a further
 * one without handing its last on. */
enum noc_awaited noc_coprocessor_awaited(const struct noc_machine *machine, uint32_t index, bool *is_passed_over);
/* Whether one of the threads of this core's coprocessor waits for a word that another core sets. */
bool noc_coprocessor_waits_outside(const struct noc_machine *machine, uint32_t index);
/* For a RISC. The snapshot borrows from the machine. */
void noc_coprocessor_snapshot(const struct noc_machine *machine, uint32_t index, struct core_snapshot *snapshot);
/* The same with no config loads, which is quick enough for a tap to ask at every event. */
void noc_coprocessor_glimpse(const struct noc_machine *machine, uint32_t index, struct core_snapshot *snapshot);

/* The rest is for machine.c. */
void coprocessor_free(struct noc_core *core);
void coprocessor_reset(struct noc_core *core);
void coprocessor_start(struct noc_core *core);
enum hart_stop coprocessor_run(struct noc_machine *machine, uint32_t *steps_left);
/* Where the instruction at a queue's gate was pushed; NULL for a RISC. */
const struct noc_site *coprocessor_site(const struct noc_core *core);
/* The core has made an event. */
void coprocessor_event(const struct noc_core *core, uint32_t event);

#endif
