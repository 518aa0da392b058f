/* findings.h: from a tally to a report's findings and gaps. Each failing configuration is matched against the waivers
 * before any are grouped, and the one that speaks for a finding is shrunk without leaving its side of a waiver. */
#ifndef LLKFUZZ_HARNESS_CHECKS_ASSERTS_FINDINGS_H
#define LLKFUZZ_HARNESS_CHECKS_ASSERTS_FINDINGS_H

#include "harness/checks/asserts/triage.h"

struct findings_request {
    bool shrink;
    bool is_written; /* the cases are a user's few, and say nothing of their neighbours */
};

bool findings_report(const struct assert_triage *triage, struct findings_request request, struct report *report,
                     struct error *error);

#endif
