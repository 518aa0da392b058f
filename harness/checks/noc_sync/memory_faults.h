/* memory_faults.h: words a fault of oracles/memory/ as a kernel writer would: which page of which tensor, which
 * argument, how many pages were reserved, and where the data that nothing wrote came from. */
#ifndef LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_MEMORY_FAULTS_H
#define LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_MEMORY_FAULTS_H

#include "harness/explore/describe.h"

/* Gives the violation's finding its message and its related places, if it is such a fault. */
void memory_faults_describe(const struct describer *describer, const struct noc_violation *violation,
                            struct finding *finding);

#endif
