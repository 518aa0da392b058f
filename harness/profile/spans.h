/* spans.h: what a card's profiler cannot show of a timed trial: its waits, its transfers and its violations. */
#ifndef LLKFUZZ_HARNESS_PROFILE_SPANS_H
#define LLKFUZZ_HARNESS_PROFILE_SPANS_H

#include "harness/explore/describe.h"
#include "reports/profile/profile.h"

/* A core's lane, at its raw coordinates on NoC 0. A Tensix queue shares its RISC's lane of transfers. */
struct profile_lane spans_lane(const struct describer *describer, uint32_t core);

/* `system` is that of the describer's trial, which has ended. Sets the profile's `cut_at` too. */
void spans_add(const struct describer *describer, struct system *system, struct profile *profile);

#endif
