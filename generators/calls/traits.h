/* traits.h: what sets an op call apart from the plainest, in words: "float32", "HEIGHT_SHARDED", "ragged shards",
 * "keepdim=True". A fuzz job runs the calls whose traits are new to a program factory, and a waiver names the traits
 * that a fault needs (docs/ops.md). */
#ifndef LLKFUZZ_GENERATORS_CALLS_TRAITS_H
#define LLKFUZZ_GENERATORS_CALLS_TRAITS_H

#include "generators/calls/value.h"

/* An stb_ds array of different strings, which lie in the arena. Those of the first tensor have no prefix. Those of any
 * other argument start with its keyword or its position, and a dot: "memory_config.L1", "1.float32". */
const char **call_traits(const struct value *call, struct arena *arena);

#endif
