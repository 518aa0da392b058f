/* hang.h: makes the finding of a hang lead with its culprit: the kernel and the line at the root of the waits, and what
 * was pushed, popped and awaited there. The id stays that of the wait that showed the hang. */
#ifndef LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_HANG_H
#define LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_HANG_H

#include "harness/explore/describe.h"

/* Changes nothing unless the violation is a wait that only follows from what others do, on Wormhole or Blackhole. */
void hang_lead_with_culprit(const struct describer *describer, const struct noc_violation *violation,
                            struct finding *finding);

#endif
