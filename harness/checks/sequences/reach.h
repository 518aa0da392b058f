/* reach.h: the functions of a chip's core library that write config, found by reading its headers, and which of them
 * no sequence ran. */
#ifndef LLKFUZZ_HARNESS_CHECKS_SEQUENCES_REACH_H
#define LLKFUZZ_HARNESS_CHECKS_SEQUENCES_REACH_H

#include "harness/checks/sequences/call_stacks.h"
#include "harness/tree/tree.h"

struct reach {
    size_t writers;
    struct place *missed; /* stb_ds array */
};

/* `call_stacks` is an stb_ds array of all that the sequences met. The places' strings lie in the arena. */
bool reach_measure(const struct tree *tree, enum chip chip, struct call_stack *const *call_stacks, struct arena *arena,
                   struct reach *reach, struct error *error);

#endif
