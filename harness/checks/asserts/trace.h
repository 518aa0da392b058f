/* trace.h: what the coprocessor does for one configuration, a line for each event. */
#ifndef LLKFUZZ_HARNESS_CHECKS_ASSERTS_TRACE_H
#define LLKFUZZ_HARNESS_CHECKS_ASSERTS_TRACE_H

#include "harness/ops/op_runner.h"

void trace_config(struct op_runner *op_runner, const struct config *config, struct text *text);

#endif
