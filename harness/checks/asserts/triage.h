/* triage.h: the cases of the asserts and results checks, which are single configurations, for harness/runner/triage.h.
 */
#ifndef LLKFUZZ_HARNESS_CHECKS_ASSERTS_TRIAGE_H
#define LLKFUZZ_HARNESS_CHECKS_ASSERTS_TRIAGE_H

#include "harness/checks/asserts/trial_log.h"
#include "harness/runner/triage.h"

/* It borrows the trial and the log, and must stay where assert_triage_init found it. */
struct assert_triage {
    struct triage triage;
    struct trial *trial;
    const struct trial_log *trials; /* for --suggest-waivers; may be NULL */
    bool is_written;                /* the cases are a user's few, and say nothing of their neighbours */
};

void assert_triage_init(struct assert_triage *triage, struct trial *trial, const struct trial_log *trials,
                        bool is_written);
/* The violation is of the check that the trial is set to. */
void assert_triage_add(struct assert_triage *triage, const struct config *config,
                       const struct assert_violation *violation, unsigned rank);
bool assert_triage_has_group(struct assert_triage *triage, const struct config *config,
                             const struct assert_violation *violation);

/* All of a log's violations as findings, and its gaps. */
bool assert_triage_report(const struct trial_log *trials, bool shrinks, bool is_written, struct report *report,
                          struct error *error);

#endif
