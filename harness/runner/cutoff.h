/* cutoff.h: --fail-fast among tasks that run at once. Those after the first with a failing finding are not started, and
 * any that had are left out of the report, so that it does not depend on --jobs. `struct cutoff cutoff = {0}` has cut
 * nothing, and may be shared between host threads. */
#ifndef LLKFUZZ_HARNESS_RUNNER_CUTOFF_H
#define LLKFUZZ_HARNESS_RUNNER_CUTOFF_H

#include <stdatomic.h>

#include "harness/session/session.h"

struct cutoff {
    atomic_size_t kept; /* how many tasks; 0 for all */
};

/* Whether --fail-fast was given, and `report` has a finding that fails. */
bool cutoff_is_due(const struct session *session, const struct report *report);
/* Call it when the task has filled its report. */
void cutoff_note(struct cutoff *cutoff, const struct session *session, size_t task, const struct report *report);
bool cutoff_drops(const struct cutoff *cutoff, size_t task);

#endif
