/* shrink.h: the fewest launches and the plainest schedule that show a finding. Cores and kernels are left to the case's
 * params: without its partner any wait hangs, which would keep the finding's id and lose its cause. */
#ifndef LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_SHRINK_H
#define LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_SHRINK_H

#include "harness/checks/noc_sync/findings.h"

/* `finding` is of the describer's trial, which ran `schedule`. It is replaced by one with the same id, in the
 * describer's arena, which is the best so far if `budget` ends. */
void noc_shrink(const struct describer *describer, const struct program_case *source, size_t combination,
                const struct noc_schedule *schedule, uint64_t budget, struct finding *finding);

#endif
