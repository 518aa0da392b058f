/* check.h: the noc-sync check, as the commands call it. Each function adds runs, findings and gaps to the session's
 * report. False means bad input, a broken environment or an interruption. */
#ifndef LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_CHECK_H
#define LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_CHECK_H

#include "generators/handshake/calls.h"
#include "harness/checks/noc_sync/campaign.h"

/* The calls of the dataflow API, the walks over tensors and the generated handshakes that --only picks. */
bool noc_conform(struct session *session, unsigned chips, struct error *error);
/* One program case, capture or reproducer. */
bool noc_run(struct session *session, const struct node *root, struct error *error);
/* As noc_run for each case, or with none for the generated handshakes; and prints a row for each handshake, with
 * totals. */
bool noc_audit(struct session *session, const struct node *const *roots, size_t count, struct error *error);

/* Reports the chip's tasks, in an stb_ds array, as one run that is named after the first. `audits` is NULL, or has one
 * for each chip. */
void noc_report_case(struct session *session, struct noc_task *tasks, enum chip chip, double seconds,
                     struct noc_audit *audits);

/* If it has not, the report says so of the programs of that name. */
bool noc_tree_has_build(struct session *session, const struct call_build *build, const char *name);

/* The names of the generated protocols, the calls and the tensors, and the chips that have each. NULL past the last. */
const char *noc_protocol_at(size_t index, unsigned *chips);

#endif
