/* samples.h: `llkfuzz list calls`, for whoever writes a description. It draws calls of each selected op, and asks ttnn
 * what it would launch. Nothing is compiled or run. */
#ifndef LLKFUZZ_HARNESS_CALLS_SAMPLES_H
#define LLKFUZZ_HARNESS_CALLS_SAMPLES_H

#include "harness/session/session.h"

/* Prints each op's program factories and refusals, with how often each came up; and with --verbose, a call for each. */
bool call_samples_print(const struct session *session, struct error *error);

#endif
