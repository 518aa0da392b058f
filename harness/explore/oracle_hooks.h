/* oracle_hooks.h: passes what a trial's machine does to its oracles. Private to this folder. */
#ifndef LLKFUZZ_HARNESS_EXPLORE_ORACLE_HOOKS_H
#define LLKFUZZ_HARNESS_EXPLORE_ORACLE_HOOKS_H

#include "harness/explore/trial.h"

/* Connects the machine, and starts the oracles afresh. */
void oracle_hooks_start(struct noc_trial *trial);
/* Queues the worker's cores, since something that they may be polling has changed. */
void oracle_hooks_wake(struct noc_trial *trial, uint32_t memory);
/* Unless the same place already has a violation under the same rule. */
/* Brings a ready stage about, and judges what it delivers. */
void oracle_hooks_perform(struct noc_trial *trial, uint32_t stage);
void oracle_hooks_add_violation(struct noc_trial *trial, struct noc_violation violation);
/* What the word in front of a core at NOC_AT_LOAD holds now. */
uint32_t oracle_hooks_polled_value(struct noc_trial *trial, uint32_t core);
const struct poll_analysis *oracle_hooks_look_ahead(void *context, uint32_t core, uint32_t value);

/* Whether the wait that was last planned needs a change that did not go through Quasar's cache. */
bool oracle_hooks_wait_bypasses_cache(const struct noc_trial *trial);

#endif
