/* hazards.h: the rules of reconfig-stall and cfg-word-overlap, applied to a launch's compute kernels as they run. Of
 * the workers that share a kernel, the first and the last are watched: those are the ones whose work tends to differ.
 * The watcher borrows the launch, and owns the rest. */
#ifndef LLKFUZZ_HARNESS_CAPTURE_HAZARDS_H
#define LLKFUZZ_HARNESS_CAPTURE_HAZARDS_H

#include "harness/capture/launch.h"
#include "harness/checks/noc_sync/task.h"

struct hazards;

/* Taps the launch's setup. `*hazards` is NULL if it has no compute kernel. */
bool hazards_new(struct hazards **hazards, struct capture_launch *launch, const struct session *session,
                 struct error *error);
void hazards_free(struct hazards *hazards);

/* Adds the errors of the run that has just ended, with no reproducers, and watches no more. The warnings are the
 * library's and not the kernel's, and are left to the sign-off. */
void hazards_report(struct hazards *hazards, struct noc_task *task);

#endif
