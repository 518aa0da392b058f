/* shrink.h: the plainest call that still shows a finding. Each try compiles, so there are few, and a call that ttnn
 * refuses or gives another program costs none. */
#ifndef LLKFUZZ_HARNESS_CALLS_SHRINK_H
#define LLKFUZZ_HARNESS_CALLS_SHRINK_H

#include "harness/calls/trial.h"

enum { CALL_SHRINK_RUNS_MAX = 32 };

/* `draws` made the call that showed `*finding`, which is replaced by the plainest's. Its strings go to the arena. */
bool call_shrink(struct caller *caller, const struct call_form *form, const struct draw *draws, struct finding *finding,
                 struct arena *arena, struct error *error);

#endif
