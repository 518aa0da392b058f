/* findings.h: from a tally to a report's findings and gaps. Each failing configuration is matched against the waivers
 * before any are grouped, and the one that speaks for a finding is shrunk without leaving its side of a waiver. */
#ifndef LLKFUZZ_HARNESS_ASSERTS_FINDINGS_H
#define LLKFUZZ_HARNESS_ASSERTS_FINDINGS_H

#include "harness/asserts/tally.h"

/* What a file of suggestions starts with. */
#define FINDINGS_SUGGESTIONS_HEAD                                                                                      \
    "llkfuzz: 1\n# Covers for what is not waived. Triage each, and give each fault a waiver of its own.\n"             \
    "waivers:\n  - reason: not triaged yet\n    tracked: nowhere yet\n    covers:\n"

struct findings_request {
    bool shrink;
    struct text *suggestions; /* if not NULL, gets a cover for each cause with cases that are not waived */
};

bool findings_report(const struct tally *tally, struct findings_request request, struct report *report,
                     struct error *error);

#endif
