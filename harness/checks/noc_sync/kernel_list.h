/* kernel_list.h: the tree's kernels that use NoC semaphores, and which of them an audit ran. The list comes from
 * reading the sources. It decides no verdict, only what counts as not checked. */
#ifndef LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_KERNEL_LIST_H
#define LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_KERNEL_LIST_H

#include "harness/session/session.h"
#include "reports/noc_audit.h"

/* For an audit with --changed; `audits` has one for each chip. Adds the list to the report as a table, a gap for each
 * changed kernel that no program ran, and the totals to `text`. */
void kernel_list_publish(struct session *session, const struct noc_audit *audits, struct text *text);

#endif
