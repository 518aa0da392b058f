/* record.h: makes an op's must-pass list from what its unspecified configurations do on this tree. */
#ifndef LLKFUZZ_HARNESS_CHECKS_ASSERTS_RECORD_H
#define LLKFUZZ_HARNESS_CHECKS_ASSERTS_RECORD_H

#include "harness/checks/asserts/trial.h"

/* The list is exact for what a plan holds, and is refined until it foretells several fresh samples too. The op runner
 * must have been built for a plan. */
void record_must_pass(struct op_runner *op_runner, const struct sites *sites, struct arena *arena,
                      struct must_pass *list);

#endif
