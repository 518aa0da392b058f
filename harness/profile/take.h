/* take.h: runs one schedule of a program again, with the cost model on, and takes its profile: the markers that the
 * kernels left in L1, the firmware's zones, and a span for each wait, transfer and violation. Times start at 0, and
 * each launch is a run, numbered from 1. */
#ifndef LLKFUZZ_HARNESS_PROFILE_TAKE_H
#define LLKFUZZ_HARNESS_PROFILE_TAKE_H

#include "harness/explore/describe.h"
#include "harness/explore/search.h"
#include "reports/profile/profile.h"

/* The describer's trial is the one that had the schedule, and its images were built with zones_turn_on. It replaces
 * `profile`, whose `cut_at` is then the last cycle of all. */
void profile_take(const struct describer *describer, const struct noc_schedule *schedule, const char *name,
                  struct profile *profile);

#endif
