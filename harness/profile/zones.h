/* zones.h: builds a kernel with the tree's own profiler, and names its zones. As in tt-metal, an image holds only a
 * hash for each zone, and the names come from what the compiler said. */
#ifndef LLKFUZZ_HARNESS_PROFILE_ZONES_H
#define LLKFUZZ_HARNESS_PROFILE_ZONES_H

#include "harness/toolchain/compiler.h"
#include "reports/profile/profile.h"

struct named_zone {
    uint32_t hash;
    struct profile_zone zone;
};

void zones_turn_on(struct compile_job *job);
/* Of "NAME,FILE,LINE,KERNEL_PROFILER". */
uint32_t zones_hash(const char *string);
/* An stb_ds array, whose strings lie in `arena`. `source` is the kernel's file, the one that may hold a comma. */
struct named_zone *zones_named(const char *messages, const char *source, struct arena *arena);

#endif
