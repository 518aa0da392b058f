/* movement.h: the descriptions of this folder, for its index, and the axes that they share. Static tables. */
#ifndef LLKFUZZ_GENERATORS_OPS_MOVEMENT_MOVEMENT_H
#define LLKFUZZ_GENERATORS_OPS_MOVEMENT_MOVEMENT_H

#include "generators/ops/tt1xx_axes.h"

extern const struct op op_datacopy, op_api_datacopy, op_api_datacopy_block, op_unpack_a, op_api_unpack_a;
extern const struct op op_configure, op_reconfigure, op_api_reconfigure;
extern const struct op op_pack, op_api_pack;
extern const struct op op_semaphore, op_t6_semaphore, op_dest_width, op_api_circular_buffer, op_dest_copy;
extern const struct op op_debug_read;

/* Just inside and just outside each size of Dest section. */
#define TILE_COUNTS 1, 2, 3, 4, 5, 8, 9, 16, 17

#endif
