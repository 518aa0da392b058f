/* totals.h: what the searches of several programs come to, as one run of the report: its verdict and its method. */
#ifndef LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_TOTALS_H
#define LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_TOTALS_H

#include "harness/checks/noc_sync/task.h"

/* `struct noc_totals totals = {0}` is of none. */
struct noc_totals {
    size_t cases, trials, sampled, unchecked, replayed;
    unsigned verdicts;
    const char *why_sampled;
};

void noc_totals_add(struct noc_totals *totals, const struct noc_task *task);
const char *noc_totals_verdict(const struct noc_totals *totals);
bool noc_totals_are_exhaustive(const struct noc_totals *totals);

/* Here and below, `audits` is NULL or has one for each chip. */
void noc_gather_rows(struct noc_task *task, struct noc_audit *audits);
/* Reports the chip's tasks, in an stb_ds array, as one run that is named after the first. */
void noc_report_case(struct session *session, struct noc_task *tasks, enum chip chip, double seconds,
                     struct noc_audit *audits);

#endif
