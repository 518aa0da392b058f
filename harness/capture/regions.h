/* regions.h: the tensors and scratchpads of a recorded launch, as regions of its setup (harness/program/setup.h). The
 * regions borrow the host's buffers, and so last until its next note. */
#ifndef LLKFUZZ_HARNESS_CAPTURE_REGIONS_H
#define LLKFUZZ_HARNESS_CAPTURE_REGIONS_H

#include "harness/capture/contents.h"
#include "harness/capture/launch.h"

/* They come after the circular buffers, one of which may lie in a tensor. The arguments are capture_launch_load's. */
void regions_add(struct capture_launch *launch, const struct journal_core *cores, struct kernel_image *const *images,
                 size_t count, struct contents *contents);

#endif
