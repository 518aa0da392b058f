/* check.h: leaked-state, reconfig-stall and cfg-word-overlap, which look for faults between two ops, and share their
 * images and their runs. Each function appends a campaign to the stb_ds array, even if it fails. */
#ifndef LLKFUZZ_HARNESS_CHECKS_SEQUENCES_CHECK_H
#define LLKFUZZ_HARNESS_CHECKS_SEQUENCES_CHECK_H

#include "harness/runner/runner.h"

#define SEQUENCE_CHECKS (FROM(LEAKED_STATE) | FROM(RECONFIG_STALL) | FROM(CFG_WORD_OVERLAP))

bool sequences_plan_generated(struct session *session, unsigned chips, struct campaign ***campaigns,
                              struct error *error);
/* On LLK cases, each of whose lists of ops is a sequence. */
bool sequences_plan_written(struct session *session, const struct node *const *roots, size_t count,
                            struct campaign ***campaigns, struct error *error);

#endif
