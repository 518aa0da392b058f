/* wiring.h: passes what a trial's machine does to its oracles. Private to harness/noc/. */
#ifndef LLKFUZZ_HARNESS_NOC_WIRING_H
#define LLKFUZZ_HARNESS_NOC_WIRING_H

#include "harness/noc/trial.h"

/* Connects the machine, and starts the oracles afresh. */
void wiring_start(struct noc_trial *trial);
/* Queues the worker's cores, since something that they may be polling has changed. */
void wiring_wake(struct noc_trial *trial, uint32_t memory);
/* Unless the same place already has a trouble under the same rule. */
/* Brings a ready stage about, and judges what it delivers. */
void wiring_perform(struct noc_trial *trial, uint32_t stage);
void wiring_add_trouble(struct noc_trial *trial, struct noc_trouble trouble);
/* What the word in front of a core at NOC_AT_LOAD holds now. */
uint32_t wiring_polled_value(struct noc_trial *trial, uint32_t core);
const struct noc_outlook *wiring_look_ahead(void *context, uint32_t core, uint32_t value);

/* Whether the wait that was last planned needs a change that did not go through Quasar's cache. */
bool wiring_wait_bypasses_cache(const struct noc_trial *trial);

#endif
