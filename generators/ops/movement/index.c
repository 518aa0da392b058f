#include "generators/ops/movement/movement.h"

const struct op *const ops_movement[] = {
    &op_datacopy,
    &op_api_datacopy,
    &op_api_datacopy_block,
    &op_unpack_a,
    &op_api_unpack_a,
    &op_configure,
    &op_reconfigure,
    &op_api_reconfigure,
    &op_pack,
    &op_api_pack,
    &op_semaphore,
    &op_t6_semaphore,
    &op_dest_width,
    &op_api_circular_buffer,
    &op_dest_copy,
    &op_debug_read,
    NULL,
};
