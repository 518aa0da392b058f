/* compute_watch.h: the rules of MISMATCH, reconfig-stall and cfg-word-overlap, applied to a program's compute kernels
 * as they run. Of the workers that share a kernel, its arguments and its circular buffers, the first and the last are
 * watched. The watch borrows the program, and owns the rest. */
#ifndef LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_COMPUTE_WATCH_H
#define LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_COMPUTE_WATCH_H

#include "harness/checks/noc_sync/task.h"

struct compute_watch;

/* `*watch` is NULL if the program has no compute kernel. */
bool compute_watch_new(struct compute_watch **watch, const struct noc_loaded *loaded, const struct tree *tree,
                       struct error *error);
void compute_watch_free(struct compute_watch *watch);
/* For the setup that is run. */
const struct compute_observer *compute_watch_observer(const struct compute_watch *watch);

/* The errors of the run that has just ended, with no reproducers, as an stb_ds array. Nothing is watched after this.
 * The warnings are the library's and not the kernel's, and are left to the sign-off. */
struct finding *compute_watch_end(struct compute_watch *watch, const struct describer *describer);

#endif
