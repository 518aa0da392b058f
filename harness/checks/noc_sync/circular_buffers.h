/* circular_buffers.h: a worker's circular buffers as the host declared them, for a written case and a script alike.
 * Where they lie is in a table in L1. Their formats and tile shapes are in the header that tt-metal generates for each
 * kernel. */
#ifndef LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_CIRCULAR_BUFFERS_H
#define LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_CIRCULAR_BUFFERS_H

#include "harness/program/kernels.h"
#include "harness/program/setup.h"
#include "oracles/mismatch/mismatch.h"

/* An stb_ds array. `memory` is as the launch starts. A buffer that the header gives no format is left out. */
struct circular_buffer *circular_buffers_read(const struct setup_core *core, const struct kernel_recipe *recipe,
                                              struct storage *memory);

#endif
