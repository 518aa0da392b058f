/* description.h: how a run was asked for, as its report records it: for a reader, for `merge`, and for a replay. */
#ifndef LLKFUZZ_HARNESS_SESSION_DESCRIPTION_H
#define LLKFUZZ_HARNESS_SESSION_DESCRIPTION_H

#include "harness/session/session.h"

/* Sets the report's `options`, `asserts`, `replay`, `changes` and `shard`. */
void description_add(const struct session *session, struct report *report);

#endif
