/* oracle_hooks.h: passes what a trial's system does to its oracles. Private to this folder. */
#ifndef LLKFUZZ_HARNESS_EXPLORE_ORACLE_HOOKS_H
#define LLKFUZZ_HARNESS_EXPLORE_ORACLE_HOOKS_H

#include "harness/explore/trial.h"
#include "oracles/faults.h"

/* Attaches the oracles to the system, afresh, with the trial's own part of the policy. */
void oracle_hooks_start(struct noc_trial *trial, struct system_policy policy);
/* That of a core's tile, which must have a coprocessor. */
struct compute_trace *oracle_hooks_compute_trace(const struct noc_trial *trial, const struct core *core);
enum fault_setting oracle_hooks_fault_setting(const struct noc_trial *trial);
/* Unless the same place already has a violation under the same rule. */
void oracle_hooks_add_violation(struct noc_trial *trial, struct noc_violation violation);
/* What the word in front of a core at CORE_AT_LOAD holds now. */
uint32_t oracle_hooks_polled_value(struct noc_trial *trial, uint32_t core);
const struct poll_analysis *oracle_hooks_look_ahead(void *context, uint32_t core, uint32_t value);

/* Whether the wait that was last planned needs a change that did not go through Quasar's cache. */
bool oracle_hooks_wait_bypasses_cache(const struct noc_trial *trial);

#endif
