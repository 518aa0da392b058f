/* adapter.h: what the engines' programs share. Under `llkfuzz fuzz` a program takes its orders from the job's shared
 * state and goes on past findings. Started any other way, as by ClusterFuzzLite, it fuzzes the target that its own name
 * ends with, on $TT_METAL_HOME or the pinned release, and aborts on a finding that is not waived. A folder
 * llkfuzz-bundle beside it then supplies the data, the tree and the compiler. One process has one adapter. */
#ifndef LLKFUZZ_HARNESS_FUZZ_ENGINES_ADAPTER_H
#define LLKFUZZ_HARNESS_FUZZ_ENGINES_ADAPTER_H

#include "harness/fuzz/shared_state.h"

/* Exits with a message and status 2 on error. */
struct mutation_table *adapter_open(const char *program);
/* Sets one counter for each feature of the run. `counters` has FEEDBACK_FEATURES. */
void adapter_run(const uint8_t *bytes, size_t size, uint8_t *counters);

#endif
