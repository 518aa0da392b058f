/* audit.h: a row for each handshake that a program was seen to make: one place that signals, and one that waits for it
 * on one word. The rows describe; their verdicts are the search's. */
#ifndef LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_AUDIT_H
#define LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_AUDIT_H

#include "harness/explore/describe.h"
#include "reports/noc_audit.h"

/* Adds the trial's handshakes, and lays each of its violations at the rows that have a part in it. */
void noc_audit_trial(struct noc_audit *audit, const struct describer *describer);

#endif
