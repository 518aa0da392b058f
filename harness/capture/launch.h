/* launch.h: a recorded launch as the machine takes it, and as findings name it. It borrows the memory and the images.
 */
#ifndef LLKFUZZ_HARNESS_CAPTURE_LAUNCH_H
#define LLKFUZZ_HARNESS_CAPTURE_LAUNCH_H

#include "harness/capture/journal.h"
#include "harness/program/kernels.h"
#include "harness/program/setup.h"

struct capture_launch {
    struct program program; /* only its grid and its kernels */
    struct kernel_image **images;
    struct noc_setup setup;
};

/* `images` has one for each of the cores. Semaphores and circular buffers are as the host left them in `memory`. */
void capture_launch_load(struct capture_launch *launch, const struct journal_core *cores,
                         struct kernel_image *const *images, size_t count, const struct chip_facts *facts,
                         struct storage *memory);
void capture_launch_free(struct capture_launch *launch);

#endif
