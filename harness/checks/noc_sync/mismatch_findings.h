/* mismatch_findings.h: what the mismatch oracle saw in a program, as findings at the kernel's own statements. One
 * set-up that is wrong for many later statements is one finding, at the first of them. */
#ifndef LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_MISMATCH_FINDINGS_H
#define LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_MISMATCH_FINDINGS_H

#include "harness/explore/describe.h"
#include "oracles/mismatch/mismatch.h"

struct mismatch_sighting {
    const struct mismatch *mismatch;
    uint32_t core;
};

/* Adds to an stb_ds array. The findings have no reproducers. */
void mismatch_findings_add(const struct describer *describer, const struct mismatch_sighting *sightings, size_t count,
                           struct finding **findings);

#endif
