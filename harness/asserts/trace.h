/* trace.h: what the coprocessor does for one configuration, a line for each event. */
#ifndef LLKFUZZ_HARNESS_ASSERTS_TRACE_H
#define LLKFUZZ_HARNESS_ASSERTS_TRACE_H

#include "harness/rig.h"

void trace_config(struct rig *rig, const struct config *config, struct text *text);

#endif
