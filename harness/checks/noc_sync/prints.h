/* prints.h: the words that kernels' DPRINT and DEVICE_PRINT sent (harness/guest/noc/print.h), as text. */
#ifndef LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_PRINTS_H
#define LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_PRINTS_H

#include "harness/explore/describe.h"

/* Adds what the trial's cores printed, core by core, each line led by the core's name. */
void prints_format(const struct describer *describer, struct text *text);

#endif
