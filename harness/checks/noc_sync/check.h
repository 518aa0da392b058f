/* check.h: the noc-sync check: whether the kernels of a program race or hang in any schedule. Each function appends
 * campaigns to the stb_ds array, even if it fails. `audits` is NULL, or has one for each chip, to which a row is added
 * for each handshake. */
#ifndef LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_CHECK_H
#define LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_CHECK_H

#include "generators/handshake/calls.h"
#include "harness/checks/noc_sync/campaign.h"

/* The generated programs that --only picks: calls of the dataflow API, walks over tensors, circular buffers and
 * handshakes. An audit has only the last. */
void noc_plan_generated(struct session *session, unsigned chips, struct noc_audit *audits,
                        struct campaign ***campaigns);
/* One program case or reproducer. Its mistakes, and sizes past the limits, are found here if `checks_all`, and else
 * before its first kernel is built. */
bool noc_plan_written(struct session *session, const struct node *root, bool checks_all, struct noc_audit *audits,
                      struct campaign ***campaigns, struct error *error);

/* If it has not, the report says so of the programs of that name. */
bool noc_tree_has_build(struct session *session, const struct call_build *build, const char *name);

/* The names of the generated protocols and of the other programs, and the chips that have each. NULL past the last. */
const char *noc_protocol_at(size_t index, unsigned *chips);

#endif
