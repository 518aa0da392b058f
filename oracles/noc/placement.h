/* placement.h: where the host puts each page of a buffer (N-BANK-1, N-BANK-4). It works from the buffer's description
 * and the chip's banks alone, and so is a witness against the address generators and TensorAccessor, which work the
 * same places out on the device. It keeps no state. */
#ifndef LLKFUZZ_ORACLES_NOC_PLACEMENT_H
#define LLKFUZZ_ORACLES_NOC_PLACEMENT_H

#include "generators/program/program.h"

/* The `bytes` bytes from a place on. */
struct noc_span placement_span(const struct noc_grid *grid, const struct program_place *place, uint32_t bytes);
/* The shard that holds a page of a sharded buffer, and how many of that shard's pages, padding too, come before it. */
uint32_t placement_shard(const struct program_sharding *sharding, uint32_t page, uint32_t *within);
/* Sets the flag of each byte of the span, which lies in the buffer, that is in no page or is past its page's size. */
void placement_find_padding(const struct noc_grid *grid, const struct program_buffer *buffer, struct noc_span span,
                            bool *padding);

#endif
