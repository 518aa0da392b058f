#include "generators/ops/layout/layout.h"

const struct op *const ops_layout[] = {
    &op_tilize,
    &op_api_tilize,
    &op_tilize_a_b,
    &op_api_tilize_a_b,
    &op_fast_tilize,
    &op_api_fast_tilize,
    &op_unpack_untilize,
    &op_api_unpack_untilize,
    &op_pack_untilize,
    &op_api_pack_untilize,
    &op_pack_rows,
    &op_api_pack_rows,
    NULL,
};
